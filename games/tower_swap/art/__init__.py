"""Colours, lettering and pixel pictures."""
