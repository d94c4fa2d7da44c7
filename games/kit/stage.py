"""Where a screen draws: layers of cards and 3D viewports, on the window or in a texture."""

from collections.abc import Iterator
from typing import NamedTuple

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    ColorBlendAttrib,
    GeomCacheManager,
    GraphicsOutput,
    Lens,
    NodePath,
    OmniBoundingVolume,
)

from games.kit.color import BLACK, Color
from games.kit.draw2d import buffers
from games.kit.draw2d.atlas import Atlas
from games.kit.draw2d.buffers import CachedLayer
from games.kit.draw2d.card_mesh import STAGE_CAMERA, flat_region
from games.kit.draw2d.cards import Cards
from games.kit.draw2d.layer_cache import Drawing, LayerCache
from games.kit.rects import Pixels, Rect
from games.kit.scene3d.viewports import Viewport
from games.kit.scene3d.warm_up import warm_up

SHORT_SIDE, MIN_SHORT_SIDE, MIN_LONG_SIDE = 720, 390, 640
"""In points. Layouts must hold from the least sides up."""
WIDEST = 3.6
MIN_PIXELS = 160
_HUD_SORT = 1 << 20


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

    def __init__(self, output: GraphicsOutput, *, order: int = 0, ui_scale: float = 1) -> None:
        """One of order 0 has nothing beneath it."""
        self.output, self.order = output, order
        self.size = StageSize.on(output, ui_scale)
        self.pixels, self.scale, self.area = self.size
        self._atlases: list[Atlas] = []
        self.atlas = self.new_atlas(smooth=True)
        self.viewports: list[Viewport] = []
        self.layers: list[Cards] = []
        self.frame = 0
        """How many have been rendered."""
        self.loading = False
        """Whether its scenes' shaders are being compiled. Until they are, it shows nothing."""
        self.fills_output = False
        """Whether the coming frame fills every pixel, so that the output need not be cleared."""
        self._warm_up: Iterator[bool] | None = None
        self.root = root = NodePath("stage")
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        root.set_bin("unsorted", 0)
        blend = ColorBlendAttrib
        root.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
        root.set_shader_input("stage_size", self.pixels)
        root.node().set_bounds(OmniBoundingVolume())
        root.node().set_final(True)
        self.hud_root = root.attach_new_node("hud", _HUD_SORT)
        self.widgets: list[Drawing] = []
        """Those under `hud_root`, from back to front."""
        self._drawings: dict[Cards, tuple[Drawing, object]] = {}
        pictures = self._layer(self.atlas, -1, True), self._layer(self.atlas, _HUD_SORT - 1, False)
        self._cache = LayerCache(output, self.pixels, root, *pictures)
        self._region = flat_region(output, root, self.pixels, STAGE_CAMERA)
        self._region.set_sort(order)

    @property
    def portrait(self) -> bool:
        return self.area.height > self.area.width

    def new_atlas(self, *, smooth: bool, side: int | None = None) -> Atlas:
        usual = 512 if self.scale < 0.7 else 1024 if self.scale < 1.4 or not smooth else 2048
        self._atlases.append(Atlas(side or usual, smooth=smooth))
        return self._atlases[-1]

    def cards(self, atlas: Atlas | None = None, *, opaque: bool = False) -> Cards:
        """A new layer above those made so far. Its text and plain colours go into `atlas`.

        An opaque layer is not blended, so a software rasteriser skips whatever it hides. If it is
        the lowest, it must fill the stage.
        """
        order = self.layers[-1].path.get_sort() + 1 if self.layers else 0
        self.layers.append(self._layer(atlas or self.atlas, order, opaque))
        return self.layers[-1]

    def remove(self, layer: Cards) -> None:
        self.layers.remove(layer)
        self._drawings.pop(layer, None)
        layer.path.detach_node()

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
    ) -> Viewport:
        """A new layer that shows a 3D scene, each of whose pixels covers `pixel_size` of ours.

        Over a clear background the scene's colours count as premultiplied.
        """
        step = pixel_size / self.scale
        width, height = (max(1, int(-(-(side - 1e-3) // step))) for side in area[2:])
        pixels = width, height
        layer = CachedLayer(self.output, pixels, smooth=smooth, depth=depth, samples=samples)
        layer.buffer.set_clear_color(background)
        scene = NodePath("scene")
        if samples:
            scene.set_antialias(AntialiasAttrib.M_multisample)
        camera = scene.attach_new_node(Camera("camera", lens))
        camera.node().set_camera_mask(STAGE_CAMERA)
        layer.buffer.make_display_region().set_camera(camera)
        shown = Rect(area.x, area.y, width * step, height * step)
        cards = self.cards(opaque=background[3] == 1)
        cards.stretch(layer.sprite, shown)
        self.viewports.append(Viewport(scene, camera, layer, cards, shown, pixels))
        return self.viewports[-1]

    @property
    def draw_calls(self) -> int:
        """In the last frame that was rendered."""
        drawn = (viewport for viewport in self.viewports if viewport.layer.buffer.is_active())
        return self._cache.draw_calls + sum(viewport.draw_calls for viewport in drawn)

    def prepare(self, rendering: bool, *, scenes: bool = True) -> None:
        """Once a frame: say whether the engine renders it, and if so hand over what has changed.

        Without `scenes`, viewports keep their last picture and cost nothing.
        """
        if rendering and scenes:
            roots = [scene for viewport in self.viewports for scene in viewport.scenes]
            steps = self._warm_up = self._warm_up or warm_up(roots, self.output)
            self.loading = next(steps, False) if buffers.caching else not all(steps)
        layers = self._upload() if rendering else []
        covered = bool(layers) and layers[0].path.has_attrib(ColorBlendAttrib)
        self.fills_output = (
            covered and buffers.caching and not self.loading and layers[0].fills(self.pixels)
        )
        if rendering:
            self.frame += 1
            self._cache.update(layers, self.widgets, self.frame, opaque=covered or not self.order)
        else:
            self._cache.skip()
        self._region.set_active(rendering and not self.loading and bool(layers or self.widgets))
        for viewport in self.viewports:
            viewport.prepare(rendering and scenes)

    def close(self) -> None:
        for viewport in self.viewports:
            viewport.close()
        self._cache.close()
        for atlas in self._atlases:
            atlas.close()
        self.output.remove_display_region(self._region)
        self.root.remove_node()
        for parts in (self.viewports, self.layers, self.widgets, self._drawings):
            parts.clear()
        # The engine's cache would keep the vertices of thousands of shapes that are gone.
        GeomCacheManager.get_global_ptr().flush()

    def _layer(self, atlas: Atlas, order: int, opaque: bool) -> Cards:
        path = self.root.attach_new_node("layer", order)
        if opaque:
            path.set_attrib(ColorBlendAttrib.make_off())
        return Cards(path, atlas, self.pixels, self.scale)

    def _upload(self) -> list[Drawing]:
        """Returns the layers that show anything."""
        shown = []
        for layer in self.layers:
            changed, path = layer.upload(), layer.path
            if not layer.runs or path.is_hidden():
                self._drawings.pop(layer, None)
                continue
            drawing, state = self._drawings.get(layer, (None, None))
            if changed or drawing is None or state != path.get_state():
                drawing = Drawing(path, layer.runs, layer.origin, layer.zoom, self.frame)
                self._drawings[layer] = drawing, path.get_state()
            shown.append(drawing)
        return shown
