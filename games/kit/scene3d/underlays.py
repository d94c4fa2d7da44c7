"""To be removed."""

from typing import NamedTuple

from panda3d.core import NodePath


class Underlay(NamedTuple):
    scene: NodePath

    def touch(self) -> None:
        pass
