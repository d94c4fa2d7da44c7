"""The one ShowBase: the frame loop, the launcher, pause and settings."""
