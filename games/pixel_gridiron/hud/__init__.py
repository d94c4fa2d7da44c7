"""The scoreboard, the buttons, the messages and the panels."""
