"""Imports that wait until they are needed, so that the launcher does not load every game."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy(name: str) -> Callable[..., Any]:
    """Stands for the class or function "package.module:name", and imports it when first called.

    A packaged build holds every module of a game's folder, so the freezer need not see the import.
    """
    module, attribute = name.split(":")
    return lambda *args, **keywords: getattr(import_module(module), attribute)(*args, **keywords)
