"""Stick Tap: bonk a stick figure, buy upgrades, and let helpers do the bonking."""
