"""What can be known of the macOS builds without a Mac."""

import hashlib
import plistlib
import re
import struct
import subprocess
from zipfile import ZipFile

import pytest

from games import __version__
from tests.packaged.helpers import LARGEST_ARCHIVE, archive_of, run
from tests.packaged.platforms.signatures import page_hashes, signature_place, slices, verify

pytestmark = pytest.mark.platforms

PROCESSORS = {"macos-intel": "X86_64", "macos-apple-silicon": "ARM64"}
AD_HOC = 2


@pytest.fixture(scope="module", params=PROCESSORS)
def system(request):
    return request.param


@pytest.fixture(scope="module")
def contents(unpacked, system):
    return unpacked(system) / "Fivefold.app/Contents"


def test_the_check_accepts_signatures_from_apples_tools_and_rejects_a_change(unpacked, checkout):
    (wheel,) = checkout.glob("build/wheels/macosx_11_0_arm64-*/panda3d-*.whl")
    with ZipFile(wheel) as archive:
        for name in ("panda3d_tools/deploy-stubw", "panda3d/libp3direct.1.10.dylib"):
            code = bytearray(slices(archive.read(name))[-1])
            verify(bytes(code))
            code[9000] ^= 1
            with pytest.raises(AssertionError, match="stale"):
                verify(bytes(code))


@pytest.fixture(scope="module")
def sigtool(once):
    fetch = ("micromamba", "create", "--yes", "--channel", "conda-forge", "sigtool", "--prefix")
    return once("sigtool", lambda folder: run(*fetch, folder / "env")) / "env/bin/sigtool"


def test_sigtool_would_sign_each_binary_with_the_same_hashes(contents, sigtool):
    for binary in [contents / "MacOS/Fivefold", *contents.glob("Frameworks/*")]:
        command = (sigtool, "--file", binary, "generate")
        theirs = subprocess.run(command, capture_output=True, check=True).stdout
        code = binary.read_bytes()
        assert page_hashes(theirs) == page_hashes(code[signature_place(code)[0] :]), binary.name


def test_its_openal_is_the_one_that_the_licences_name(contents):
    library = (contents / "Frameworks/libp3openal_audio.dylib").read_bytes()
    version = re.search(rb"ALSOFT (\d[\d.]+)", library)[1].decode()
    assert f"on macOS {version}" in (contents.parents[1] / "licences/README.txt").read_text()


def test_the_archive_is_small(contents, checkout, system):
    assert archive_of(checkout, system).stat().st_size <= LARGEST_ARCHIVE


def test_it_has_an_identifier_a_version_an_icon_and_may_be_run(contents, checkout, system):
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert re.fullmatch(r"\w+(\.\w+){2,}", info["CFBundleIdentifier"])
    assert info["CFBundleShortVersionString"] == info["CFBundleVersion"] == __version__
    assert (contents / f"Resources/{info['CFBundleIconFile']}.icns").read_bytes()[:4] == b"icns"
    with ZipFile(archive_of(checkout, system)) as archive:
        program = f"/MacOS/{info['CFBundleExecutable']}"
        (member,) = [member for member in archive.infolist() if member.filename.endswith(program)]
    assert member.external_attr >> 16 & 0o111 == 0o111


def test_the_signature_covers_every_file_in_the_bundle(contents):
    files = {
        path.relative_to(contents).as_posix(): path.read_bytes()
        for path in contents.rglob("*")
        if path.is_file()
    }
    info, seal = files.pop("Info.plist"), files.pop("_CodeSignature/CodeResources")
    identifier, flags, _ = verify(files.pop("MacOS/Fivefold"), info=info, seal=seal)
    assert (identifier, flags) == (plistlib.loads(info)["CFBundleIdentifier"], AD_HOC)
    sealed = plistlib.loads(seal)["files2"]
    assert sealed.keys() == files.keys()
    for name, data in files.items():
        if name.startswith("Frameworks/"):
            assert verify(data)[1:] == (AD_HOC, sealed[name]["cdhash"])
        else:
            assert sealed[name]["hash2"] == hashlib.sha256(data).digest()


def test_each_binary_is_well_formed_and_finds_its_libraries(contents, system):
    beside = re.compile(r"@loader_path/|@executable_path/\.\./Frameworks/")
    for binary in [contents / "MacOS/Fivefold", *contents.glob("Frameworks/*")]:
        text = run("llvm-objdump", "--macho", "--private-headers", binary).stdout
        assert re.findall(r"^MH_MAGIC_64 +(\w+)", text, re.MULTILINE) == [PROCESSORS[system]]
        needed = re.findall(r"cmd LC_(?:LOAD|REEXPORT)_DYLIB\n.*\n +name (\S+)", text)
        assert needed
        for name in needed:
            in_bundle = beside.match(name) and contents / "Frameworks" / beside.sub("", name)
            assert in_bundle.exists() if in_bundle else name.startswith(("/usr/lib/", "/System/"))


def test_the_program_still_finds_the_code_that_was_frozen_into_it(contents):
    path = contents / "MacOS/Fivefold"
    (address,) = re.findall(r"^(\w+) \w _blobinfo$", run("llvm-nm", path).stdout, re.MULTILINE)
    program, loaded_at = path.read_bytes(), 1 << 32
    start, size = struct.unpack_from("<QQ", program, int(address, 16) - loaded_at)
    frozen, names = program[start : start + size], []
    for name, _, _ in struct.iter_unpack("<3Q", frozen[: size - size % 24]):
        if not name:
            break
        names.append(frozen[name : frozen.index(0, name)].decode())
    assert {"__main__", "games.catalog", "platformdirs.macos"} <= set(names)
