"""Where a screen draws: layers of cards and 3D viewports, on the window or in a texture."""

from typing import NamedTuple

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    ColorBlendAttrib,
    GeomCacheManager,
    GraphicsOutput,
    Lens,
    NodePath,
)

from games.kit.color import BLACK, Color
from games.kit.draw2d.atlas import Atlas
from games.kit.draw2d.buffers import Order, texture_buffer
from games.kit.draw2d.card_mesh import flat_region
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.stills import Still
from games.kit.rects import Pixels, Rect
from games.kit.scene3d.viewports import Viewport

SHORT_SIDE, MIN_SHORT_SIDE, MIN_LONG_SIDE = 720, 390, 640
"""In points. Layouts must hold from the least sides up."""
WIDEST = 3.6
MIN_PIXELS = 160
_TOP_LAYER = 1 << 20


def stage_pixels(window: Pixels) -> Pixels:
    """A window too small or too thin to lay out shows a squeezed picture of one that is not."""
    width, height = (max(side, MIN_PIXELS) for side in window)
    return max(width, round(height / WIDEST)), max(height, round(width / WIDEST))


def pixels_per_point(pixels: Pixels, ui_scale: float = 1) -> float:
    short, long = sorted(pixels)
    wanted = max(1, short / SHORT_SIDE) * ui_scale
    return min(wanted, short / MIN_SHORT_SIDE, long / MIN_LONG_SIDE)


class StageSize(NamedTuple):
    pixels: Pixels
    scale: float
    """Pixels to the point."""
    area: Rect

    @classmethod
    def on(cls, output: GraphicsOutput, ui_scale: float) -> "StageSize":
        pixels = stage_pixels((output.get_x_size(), output.get_y_size()))
        scale = pixels_per_point(pixels, ui_scale)
        return cls(pixels, scale, Rect(0, 0, pixels[0] / scale, pixels[1] / scale))


class Stage:
    """Measured in points from the top left. Its size is fixed: a resize makes a new stage."""

    def __init__(
        self, output: GraphicsOutput, *, order: int = 0, ui_scale: float = 1, eager: bool = False
    ) -> None:
        """An eager one makes its stills' pictures in their first frame, and spares a later one."""
        self._eager = eager
        self.output = output
        self.pixels, self.scale, self.area = StageSize.on(output, ui_scale)
        self._atlases: list[Atlas] = []
        self.atlas = self.new_atlas(smooth=True)
        self.viewports: list[Viewport] = []
        self.layers: list[Cards] = []
        self._stills: list[Still] = []
        self._loose: list[Cards] = []
        """The layers that belong to no still."""
        self._region, self.root = flat_region(output, self.pixels)
        self._region.set_sort(order)

    @property
    def portrait(self) -> bool:
        return self.area.height > self.area.width

    def new_atlas(self, *, smooth: bool, side: int | None = None) -> Atlas:
        usual = 512 if self.scale < 0.7 else 1024 if self.scale < 1.4 or not smooth else 2048
        self._atlases.append(Atlas(side or usual, smooth=smooth))
        return self._atlases[-1]

    def cards(
        self,
        atlas: Atlas | None = None,
        *,
        on_top: bool = False,
        opaque: bool = False,
        within: Still | None = None,
    ) -> Cards:
        """A new layer above those made so far. Its text and plain colours go into `atlas`.

        An opaque layer is not blended, so a software rasteriser skips whatever it hides.
        """
        order = len(self.layers) + (_TOP_LAYER if on_top else 0)
        path = (within.path if within else self.root).attach_new_node("layer", order)
        if opaque:
            path.set_attrib(ColorBlendAttrib.make_off())
        layer = Cards(path, atlas or self.atlas, self.pixels, self.scale)
        self.layers.append(layer)
        (within.layers if within else self._loose).append(layer)
        return layer

    def still(self, *, opaque: bool = False, under_hud: bool = False) -> Still:
        """A new place for layers that seldom change. An opaque one must be the lowest of all."""
        picture = self.cards(opaque=opaque)
        order = _TOP_LAYER - 1 if under_hud else picture.path.get_sort()
        picture.path.reparent_to(self.root, order)
        place = self.root.attach_new_node("place", order)
        self._stills.append(
            Still(self.output, self.pixels, place, picture, opaque=opaque, at_once=self._eager)
        )
        return self._stills[-1]

    def remove(self, part: Cards | Still) -> None:
        if isinstance(part, Still):
            self._stills.remove(part)
            self.layers = [layer for layer in self.layers if layer not in part.layers]
            part.close()
            part = part.picture
        self.layers.remove(part)
        self._loose.remove(part)
        part.path.remove_node()

    def viewport(
        self,
        area: Rect,
        lens: Lens,
        *,
        pixel_size: float = 1,
        smooth: bool = False,
        background: Color = BLACK,
        samples: int = 0,
        depth: bool = True,
        once: bool = False,
    ) -> Viewport:
        """A new layer that shows a 3D scene, each of whose pixels covers `pixel_size` of ours.

        Over a clear background the scene's colours count as premultiplied. A scene that is drawn
        `once` keeps its first picture, and has no depth buffer.
        """
        once = once or not depth
        step = pixel_size / self.scale
        width, height = (max(1, int(-(-(side - 1e-3) // step))) for side in area[2:])
        buffer, sprite = texture_buffer(
            self.output, (width, height), smooth=smooth, depth=not once, samples=samples
        )
        buffer.set_clear_color(background)
        scene = NodePath("scene")
        if samples:
            scene.set_antialias(AntialiasAttrib.M_multisample)
        camera = scene.attach_new_node(Camera("camera", lens))
        buffer.make_display_region().set_camera(camera)
        shown = Rect(area.x, area.y, width * step, height * step)
        cards = self.cards(opaque=background[3] == 1)
        cards.stretch(sprite, shown)
        self.viewports.append(
            Viewport(
                scene,
                camera,
                buffer,
                sprite,
                cards,
                shown,
                (width, height),
                Order() if once else None,
            )
        )
        return self.viewports[-1]

    @property
    def draw_calls(self) -> int:
        in_scenes = sum(viewport.draw_calls for viewport in self.viewports)
        return in_scenes + sum(each.draw_calls for each in self.layers if not each.path.is_hidden())

    def prepare(self, rendering: bool, *, scenes: bool = True) -> None:
        """Once a frame: say whether the engine renders it, and if so hand over what has changed.

        Without `scenes`, viewports keep their last picture and cost nothing.
        """
        for still in self._stills:
            still.prepare(rendering)
        for layer in self._loose if rendering else ():
            layer.upload()
        self._region.set_active(rendering and not all(layer.is_empty for layer in self.layers))
        for viewport in self.viewports:
            viewport.prepare(rendering and scenes)

    def close(self) -> None:
        for viewport in self.viewports:
            viewport.close()
        for still in self._stills:
            still.close()
        for atlas in self._atlases:
            atlas.close()
        self.output.remove_display_region(self._region)
        self.root.remove_node()
        for parts in (self.viewports, self.layers, self._loose, self._stills):
            parts.clear()
        # The engine's cache would keep the vertices of thousands of shapes that are gone.
        GeomCacheManager.get_global_ptr().flush()
