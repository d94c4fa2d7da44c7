"""How amounts and times are written."""

_ONES = "", "u", "d", "t", "qa", "qi", "sx", "sp", "oc", "no"
_TENS = "dc", "vg", "tg", "qd", "qq", "sg", "st", "og", "ng"
SUFFIXES = "", "k", "m", "b", *_ONES[3:], *(one + ten for ten in _TENS for one in _ONES)
"""For each power of a thousand: quadrillion, quintillion... decillion, undecillion, and so on."""
_MAX_DIGITS = 10


def short(amount: float) -> str:
    """999, 1.25, 1.2k, 999.9t, 1.0qa. Always rounded down, so it never promises too much."""
    if amount < 1000:
        return f"{int(amount * 100) / 100 if amount < 100 else int(amount):g}"
    mantissa, exponent = f"{amount:.14e}".split("e")
    digits = mantissa.replace(".", "")
    thousands, extra = divmod(int(exponent), 3)
    if thousands >= len(SUFFIXES):
        return "∞"
    return f"{digits[: extra + 1]}.{digits[extra + 1]}{SUFFIXES[thousands]}"


def running(amount: float, per_second: float) -> str:
    """With enough digits to be seen moving at this rate: 1,000,073t."""
    finest = max(per_second / 3, amount / 10**_MAX_DIGITS * 1000, 1)
    thousands = (len(str(int(min(finest, max(amount / 1000, 1))))) - 1) // 3
    return f"{int(amount) // 1000**thousands:,}{SUFFIXES[thousands]}"


def duration(seconds: float) -> str:
    """The two largest units: 45s, 3m 05s, 8h 00m."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours}h {minutes:02}m"
    return f"{minutes}m {seconds:02}s" if minutes else f"{seconds}s"
