"""Flat drawing: atlases, layers of cards, and painting in numpy."""
