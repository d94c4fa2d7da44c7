"""The random ids of members and clans, which their files are named by."""

import secrets
from typing import Annotated

from msgspec import Meta

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]


def new_id() -> str:
    return secrets.token_hex(8)
