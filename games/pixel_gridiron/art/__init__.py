"""The pixel art, painted into images."""
