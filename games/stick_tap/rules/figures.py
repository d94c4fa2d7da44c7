"""How amounts and times are written."""

SUFFIXES = "kmbt"


def short(amount: float) -> str:
    """999, 1.25, 1.2k, 999.9t, 1.0e15. Always rounded down, so it never promises too much."""
    if amount < 1000:
        return f"{int(amount * 100) / 100 if amount < 100 else int(amount):g}"
    mantissa, exponent = f"{amount:.14e}".split("e")
    digits = mantissa.replace(".", "")
    thousands, extra = divmod(int(exponent), 3)
    if thousands > len(SUFFIXES):
        return f"{mantissa[:3]}e{int(exponent)}"
    return f"{digits[: extra + 1]}.{digits[extra + 1]}{SUFFIXES[thousands - 1]}"


def duration(seconds: float) -> str:
    """The two largest units: 45s, 3m 05s, 8h 00m."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours}h {minutes:02}m"
    return f"{minutes}m {seconds:02}s" if minutes else f"{seconds}s"
