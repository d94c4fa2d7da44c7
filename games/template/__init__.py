"""Star Catcher, the smallest whole game. Copy this folder to start a new one.

Its imports of itself are relative and its id is the folder's name, so a copy runs as it is.
"""
