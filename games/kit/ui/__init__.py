"""The HUD that every game and menu shares."""
