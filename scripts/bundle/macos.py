"""Makes the frozen .app one that macOS accepts: named, versioned, and sealed with a signature."""

import hashlib
import plistlib
from pathlib import Path
from typing import Any

from games import __version__
from scripts.bundle import macho
from scripts.bundle.options import PROJECT

IDENTIFIER = PROJECT["tool"]["fivefold"]["bundle-identifier"]

# Which files the seal speaks for: all, with libraries as signed code and two that stand apart.
_RULES = {
    "^.*": True,
    "^Resources/": {"weight": 20.0},
    "^(Frameworks|MacOS)/": {"nested": True, "weight": 10.0},
    r"^Info\.plist$": {"omit": True, "weight": 20.0},
    r"^(.*/)?\.DS_Store$": {"omit": True, "weight": 2000.0},
}


def finish(app: Path, platform: str) -> None:
    """`platform` is a wheel's tag, such as macosx_11_0_arm64."""
    _, major, minor, processor = platform.split("_", 3)
    contents = app / "Contents"
    info = _describe(contents / "Info.plist", oldest_system=f"{major}.{minor}")
    for codec in (contents / "Frameworks").glob("_codecs_*"):
        codec.unlink()  # Asian code pages, of no use where all is UTF-8.
    libraries = {}
    for library in sorted((contents / "Frameworks").iterdir()):
        # Panda3D's wheel for Apple silicon holds Intel code too, and some that is only for Intel.
        if (code := macho.thinned(library.read_bytes(), processor)) is None:
            library.unlink()
            continue
        signed, digest = macho.signed(code, library.stem)
        library.write_bytes(signed)
        libraries[f"Frameworks/{library.name}"] = digest
    seal = _seal(contents, libraries)
    program = contents / "MacOS" / app.stem
    if (code := macho.thinned(program.read_bytes(), processor)) is None:
        raise ValueError(f"{program} has no code for {processor}")
    program.write_bytes(macho.signed(code, IDENTIFIER, info=info, seal=seal)[0])


def _describe(path: Path, oldest_system: str) -> bytes:
    info = plistlib.loads(path.read_bytes()) | {
        "CFBundleName": "Fivefold",
        "CFBundleDisplayName": "Fivefold",
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleSignature": "????",
        "LSApplicationCategoryType": "public.app-category.games",
        "LSMinimumSystemVersion": oldest_system,
    }
    path.write_bytes(plistlib.dumps(info))
    return path.read_bytes()


def _seal(contents: Path, libraries: dict[str, bytes]) -> bytes:
    """Write the list of every other file's hash, whose own hash the program's signature holds."""
    resources = {
        path.relative_to(contents).as_posix(): path.read_bytes()
        for path in (contents / "Resources").rglob("*")
        if path.is_file()
    }
    hashes: dict[str, Any] = {
        name: {"hash2": hashlib.sha256(data).digest()} for name, data in resources.items()
    }
    for name, digest in libraries.items():
        hashes[name] = {"cdhash": digest, "requirement": f'cdhash H"{digest.hex()}"'}
    seal = plistlib.dumps(
        {
            "files": {name: hashlib.sha1(data).digest() for name, data in resources.items()},
            "files2": hashes,
            "rules": {"^Resources/": True},
            "rules2": _RULES,
        }
    )
    (contents / "_CodeSignature").mkdir()
    (contents / "_CodeSignature" / "CodeResources").write_bytes(seal)
    return seal
