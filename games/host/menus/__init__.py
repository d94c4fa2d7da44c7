"""Pause, settings, help and records."""
