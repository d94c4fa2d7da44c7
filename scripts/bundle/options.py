"""What goes into a packaged build, and what stays out."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))

PLATFORMS = {
    "manylinux2014_x86_64": "linux-x86_64",
    "win_amd64": "windows-x64",
    "macosx_10_13_x86_64": "macos-intel",
    "macosx_11_0_arm64": "macos-apple-silicon",
}
"""The wheels' tag, and the name that a player sees."""

ENTRY = "games/cli/frozen.py"

# Some module mentions each of these, and the freezer would follow, but no game ever loads them.
LEFT_OUT = [
    *("direct.actor", "direct.cluster", "direct.directdevices", "direct.distributed"),
    *("direct.directtools.DirectSession", "direct.leveleditor", "direct.p3d", "direct.particles"),
    *("direct.tkpanels", "direct.tkwidgets", "direct.wxwidgets"),
    *("panda3d.bullet", "panda3d.egg", "panda3d.physics"),
    *("numpy.distutils", "numpy.f2py", "numpy.testing"),
    *("filelock._async_lock", "filelock._sqlite", "filelock.asyncio"),
    *("_asyncio", "_bz2", "_curses", "_lzma", "_multiprocessing", "_sqlite3", "_ssl", "_tkinter"),
    *("asyncio", "bz2", "curses", "lzma", "multiprocessing", "sqlite3", "ssl", "tkinter"),
    *("distutils", "doctest", "lib2to3", "pdb", "pydoc", "pydoc_data", "test", "unittest"),
    *("ftplib", "http", "pyexpat", "readline", "urllib.request", "webbrowser", "xml", "xmlrpc"),
    # SDL's library is found by games.host.platform.sdl instead.
    "sdl2dll",
    # These three would bring large libraries along, and Python does without each.
    *("_hashlib", "_uuid", "_wmi"),
]

GAME_MODULES = [
    ".".join(module.relative_to(ROOT).with_suffix("").parts)
    for game in ROOT.glob("games/*/game.py")
    for module in game.parent.rglob("[!_]*.py")
]

OPTIONS = {
    "platforms": list(PLATFORMS),
    "gui_apps": {"Fivefold": ENTRY},
    "icons": {"*": "models/icon.png"},
    "include_patterns": [
        f"{package.removeprefix('games.')}/{pattern}"
        for package in ("games.shaders", "games.models")
        for pattern in PROJECT["tool"]["setuptools"]["package-data"][package]
    ],
    "exclude_patterns": [".*/**", "dist/**"],
    # The freezer sees neither what numpy's C code imports, nor what a game names in `lazy`.
    "include_modules": {
        "*": ["numpy._core._exceptions", "numpy._core._dtype_ctypes", *GAME_MODULES]
    },
    "exclude_modules": {"*": [*LEFT_OUT, "bidi"]},  # Freeze adds bidi as source.
    "plugins": ["pandagl", "p3headlessgl", "p3openal_audio"],
    # The versions come from here: see Freeze.download_wheels.
    "requirements_path": "pyproject.toml",
    "use_optimized_wheels": False,
}
