"""Pixel art: functions that paint with the palette's letters."""
