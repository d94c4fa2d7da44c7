"""Adds `build_apps` and `bdist_apps`, which make the players' builds. See docs/install.md.

Everything else about the package, and every version, is in pyproject.toml.
"""

import sys

from setuptools import setup

if {"build_apps", "bdist_apps"}.isdisjoint(sys.argv):
    setup()  # A wheel is built in isolation, where there is no Panda3D to import.
else:
    from scripts.bundle.archive import Archive
    from scripts.bundle.freeze import Freeze
    from scripts.bundle.options import OPTIONS

    setup(cmdclass={"build_apps": Freeze, "bdist_apps": Archive}, options={"build_apps": OPTIONS})
