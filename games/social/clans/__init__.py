"""Clans: a shared folder, the weekly siege, and tables proved by replay."""
