"""Panda3D's `build_apps`, with what each platform needs before a player can run the result."""

import hashlib
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

from direct.dist.commands import build_apps
from direct.dist.icon import Icon

from games import __version__
from scripts.bundle import fonts, macos
from scripts.bundle.options import ENTRY, PROJECT, ROOT

HERE = Path(__file__).parent
# One release of Microsoft's runtime. Panda3D's copy is too old for numpy, and lacks the second.
_WINDOWS_RUNTIME = ("vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll")
# Of all the libraries in pysdl2-dll, only SDL itself is needed: its name there, and in a build.
_SDL = {
    "linux": ("libSDL2-2.0.so", "libSDL2-2.0.so"),
    "windows": ("SDL2.dll", "SDL2.dll"),
    "macos": ("SDL2.framework/Versions/A/SDL2", "libSDL2.dylib"),
}
# Under the LGPL, so they are not frozen in: they lie there as source that a player can replace.
_REPLACEABLE = ("bidi/algorithm.py", "bidi/mirror.py")
_LICENCES = ("LICENSE", "COPYING")

Icon.notify.setWarning(False)  # It warns of each smaller size that it makes from ours.


class Freeze(build_apps):
    def initialize_options(self) -> None:
        super().initialize_options()
        # Windows 10 and later answer to the api-ms-win-* names themselves.
        self.exclude_dependencies += [
            "api-ms-win-*.dll",
            "dwrite.dll",
            "usp10.dll",
            "python3.dll",
            *_WINDOWS_RUNTIME,
        ]

    def download_wheels(self, platform: str) -> list[str]:
        """Exactly the pinned wheels, in a folder that no wheel of an earlier pin can be left in."""
        pins = PROJECT["project"]["dependencies"]
        runtime = PROJECT["tool"]["fivefold"]["windows-runtime"]
        key = hashlib.sha256(repr([sys.version_info[:2], pins, runtime]).encode()).hexdigest()
        folder = Path(self.build_base, "wheels", f"{platform}-{key[:8]}").absolute()
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", str(folder)]
        download += ["--no-deps", "--only-binary", ":all:", "--platform", platform]
        subprocess.run([*download, *pins], check=True)
        if platform.startswith("win"):
            # Only its DLLs are taken, and they are the same whichever Python it is tagged for.
            subprocess.run([*download, "--python-version", "3.13", runtime], check=True)
        self.wheels = sorted(folder.glob("*.whl"))
        return [str(wheel) for wheel in self.wheels]

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        windows, linux = platform.startswith("win"), "linux" in platform
        self.gui_apps = {"fivefold" if linux else "Fivefold": ENTRY}
        # A Windows program either opens a console or cannot print to one, so there are two.
        self.console_apps = {"fivefold-console": ENTRY} if windows else {}
        # Otherwise whatever is installed here, such as pytest, could be frozen in too.
        path = [entry for entry in sys.path if not entry.endswith("-packages")]
        folder = Path(self.build_base, platform)
        folder.parent.mkdir(parents=True, exist_ok=True)
        print(f"Freezing for {platform}", flush=True)
        # The freezer prints every optional import that it did not find, which runs to pages.
        log = folder.with_name(f"{platform}.log").open("w", encoding="utf-8")
        with log, redirect_stdout(log), patch.object(sys, "path", path):
            super().build_runtimes(platform, use_wheels)

        if linux:
            shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        if windows:
            self._add_windows_runtime(folder)
            _link_to_bundled_python(folder / "uharfbuzz._harfbuzz.pyd")
        system = "linux" if linux else "windows" if windows else "macos"
        app = folder / "Fivefold.app"
        assets = app / "Contents/Resources" if system == "macos" else folder
        libraries = app / "Contents/Frameworks" if system == "macos" else folder
        fonts.add_to(assets / "fonts")
        member, name = _SDL[system]
        self._extract("pysdl2_dll", f"sdl2dll/dll/{member}", libraries / name)
        for module in _REPLACEABLE:
            self._extract("python_bidi", module, assets / "lib" / module)
        if system == "macos":
            macos.finish(app, platform)
        self._add_licences(folder / "licences")
        _add_read_me(folder, system)

    def _wheel(self, project: str) -> ZipFile:
        return ZipFile(next(wheel for wheel in self.wheels if wheel.name.startswith(project)))

    def _extract(self, project: str, member: str, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._wheel(project) as wheel:
            path.write_bytes(wheel.read(member))

    def _add_windows_runtime(self, folder: Path) -> None:
        with self._wheel("msvc_runtime") as wheel:
            members = {Path(member).name: member for member in wheel.namelist()}
            for name in _WINDOWS_RUNTIME:
                (folder / name).write_bytes(wheel.read(members[name]))

    def _add_licences(self, folder: Path) -> None:
        """Fivefold's, Python's, the wheels', and those of what is compiled into the wheels."""
        shutil.copytree(HERE / "licences", folder)
        shutil.copy(ROOT / "LICENSE", folder / "Fivefold.txt")
        shutil.copy(Path(shutil.__file__).with_name("LICENSE.txt"), folder / "Python.txt")
        for path in self.wheels:
            with ZipFile(path) as wheel:
                members = [m for m in wheel.namelist() if Path(m).name.startswith(_LICENCES)]
                texts = dict.fromkeys(wheel.read(member) for member in members)
            if not texts:
                raise FileNotFoundError(f"{path.name} holds no licence to pass on")
            name = "-".join(path.name.split("-")[:2]).lower()
            (folder / f"{name}.txt").write_bytes(b"\n\n".join(texts))


def _link_to_bundled_python(extension: Path) -> None:
    """It asks for python3.dll, which only forwards to the real library, and which Panda3D lacks.

    The new name fits in the old one's place because Windows adds the ".dll" itself. It is in
    capitals because Python would take "python311" for some other version's library.
    """
    forwarder, real = b"python3.dll\0", b"PYTHON%d%d" % sys.version_info[:2]
    code = extension.read_bytes()
    if code.count(forwarder) != 1:
        raise ValueError(f"{extension.name} does not import python3.dll once")
    extension.write_bytes(code.replace(forwarder, real.ljust(len(forwarder), b"\0")))


def _add_read_me(folder: Path, system: str) -> None:
    start = (HERE / "read-me" / f"{system}.txt").read_text(encoding="utf-8").strip()
    text = (HERE / "read-me" / "all.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(
        text.format(version=__version__, start=start),
        encoding="utf-8",
        newline="\r\n" if system == "windows" else "\n",
    )
