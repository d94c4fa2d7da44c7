"""What screens are made of: cards, text, widgets, meshes, input and sound."""
