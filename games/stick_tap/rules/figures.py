"""How amounts and times are written."""

from functools import lru_cache

_ONES = "", "u", "d", "t", "qa", "qi", "sx", "sp", "oc", "no"
_TENS = "dc", "vg", "tg", "qd", "qq", "sg", "st", "og", "ng"
SUFFIXES = "", "k", "m", "b", *_ONES[3:], *(one + ten for ten in _TENS for one in _ONES)
"""For each power of a thousand: quadrillion, quintillion... decillion, undecillion, and so on."""
_ONE_WORDS = "", "un", "duo", "tre", "quattuor", "quin", "sex", "septen", "octo", "novem"
_TEN_WORDS = "dec vigint trigint quadragint quinquagint sexagint septuagint octogint nonagint"
_STEMS = "m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non"
_STEMS_ON = (one + ten for ten in _TEN_WORDS.split() for one in _ONE_WORDS)
NAMES = "", "thousand", *(f"{stem}illion" for stem in (*_STEMS, *_STEMS_ON))
_MAX_DIGITS = 9


@lru_cache(128)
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


def running(amount: float, per_second: float, *, in_words: bool = False) -> str:
    """As `short`, with enough decimals to be seen moving at this rate: 1.00007qi."""
    if amount < 1000:
        return str(int(amount))
    mantissa, exponent = f"{amount:.14e}".split("e")
    thousands, extra = divmod(int(exponent), 3)
    needed = len(str(int(amount / max(per_second / 3, 1)))) + 1
    digits = mantissa.replace(".", "")[: min(max(needed, extra + 4), _MAX_DIGITS)]
    unit = f" {NAMES[thousands]}" if in_words else SUFFIXES[thousands]
    return f"{digits[: extra + 1]}.{digits[extra + 1 :]}{unit}"


def duration(seconds: float) -> str:
    """The two largest units: 45s, 3m 05s, 8h 00m."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{hours}h {minutes:02}m"
    return f"{minutes}m {seconds:02}s" if minutes else f"{seconds}s"
