"""The world on screen."""
