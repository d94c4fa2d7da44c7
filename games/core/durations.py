"""Lengths of time as players read them."""


def minutes_and_seconds(seconds: float) -> str:
    """Such as 3:07. A part of a second is dropped, so round a countdown up first."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))
