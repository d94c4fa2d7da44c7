"""Fivefold: five games in one Panda3D ShowBase."""

__version__ = "1.0.0"
