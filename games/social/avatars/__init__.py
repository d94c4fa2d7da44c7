"""Avatars and clan banners: their parts, and their pixel art."""
