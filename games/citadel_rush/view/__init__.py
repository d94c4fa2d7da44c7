"""The battlefield on screen."""
