"""Colours, fonts, icons and shapes."""
