"""Finds the packages, and adds `build_apps` and `bdist_apps`, which make the players' builds.

Everything else about the package, and every version, is in pyproject.toml. See docs/install.md.
"""

import sys

from setuptools import find_packages, setup

# Shaders and models lie at the top of the repository, and inside `games` once installed.
ASSETS = {"games.shaders": "shaders", "games.models": "models"}
PACKAGES = {"packages": [*find_packages(include=["games*"]), *ASSETS], "package_dir": ASSETS}

if {"build_apps", "bdist_apps"}.isdisjoint(sys.argv):
    setup(**PACKAGES)  # A wheel is built in isolation, where there is no Panda3D to import.
else:
    from scripts.bundle.archive import Archive
    from scripts.bundle.freeze import Freeze
    from scripts.bundle.options import OPTIONS

    setup(
        **PACKAGES,
        cmdclass={"build_apps": Freeze, "bdist_apps": Archive},
        options={"build_apps": OPTIONS},
    )
