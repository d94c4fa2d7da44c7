"""Pieces of another viewport's picture, drawn into the backdrop, where they cost nothing."""

from collections.abc import Iterable, Sequence

from games.kit.color import Color
from games.kit.draw2d.atlas import Edges
from games.kit.rects import Rect
from games.kit.scene3d.meshes import Instances
from games.kit.scene3d.viewports import Viewport
from games.stick_tap.art.shapes import square
from games.stick_tap.view.studio import add_mesh, layer_on

Billboard = tuple[Rect, Edges, Color]
"""Its place in the home framing, its part of the picture, and its tint."""


class Billboards:
    def __init__(self, source: Viewport, backdrop: Viewport, fragment: str, order: int) -> None:
        self.path = layer_on(add_mesh(backdrop.scene, square(2), "billboard", fragment), order)
        self.path.set_shader_input("picture", source.layer.sprite.texture)
        source.layer.buffer.set_sort(backdrop.layer.buffer.get_sort() - 1)
        self._source, self._backdrop = source, backdrop
        self._instances = Instances(self.path, {"edges": 4, "uv_edges": 4, "color": 4})
        self._shown: Sequence[Billboard] = ()
        self._picture: object = None

    def show(self, billboards: Sequence[Billboard]) -> None:
        """The backdrop is drawn again if they, or the picture that they come from, have changed."""
        picture = self._source.layer.content
        if billboards != self._shown or (billboards and picture is not self._picture):
            self._shown, self._picture = billboards, picture
            self._instances.fill(
                [(*self._on_film(area), *uv, *tint) for area, uv, tint in billboards]
            )

    def _on_film(self, area: Rect) -> Iterable[float]:
        film = self._backdrop.film_point
        return *film((area.x, area.y)), *film((area.right, area.bottom))
