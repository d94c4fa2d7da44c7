"""Pixel Gridiron: seven-a-side arcade football, a season at a time."""
