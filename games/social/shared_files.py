"""Reading a file that comes from another computer, and so may hold anything."""

import msgspec
from msgspec import Struct

from games.core import codec
from games.core.codec import Unreadable

FORMAT = 1


class Versioned(Struct, kw_only=True):
    """The start of every file that is shared."""

    format: int = FORMAT


def parse(data: bytes, kind: type[codec.T]) -> codec.T:
    data = codec.check_limits(data)
    try:
        if codec.restore(data, Versioned).format != FORMAT:
            raise Unreadable("it is from another version of Fivefold")
        return codec.restore(data, kind)
    except msgspec.ValidationError as error:
        raise Unreadable(f"it holds the wrong things ({error})") from error
    except msgspec.DecodeError as error:
        raise Unreadable("it is damaged, or has not finished syncing") from error
