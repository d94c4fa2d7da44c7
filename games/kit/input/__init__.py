"""Bindings, and what the player is doing tick by tick."""
