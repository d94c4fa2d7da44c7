"""The computer: the engine, the window and the input devices."""
