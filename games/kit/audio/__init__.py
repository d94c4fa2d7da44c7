"""Synthesising and playing sound."""
