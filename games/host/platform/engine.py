"""The process's one ShowBase: a GL 3.2 core profile, in a window or an offscreen buffer."""

import gc
import os
import sys
from typing import Any, cast

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import (
    AsyncTask,
    AudioManager,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    ModifierButtons,
    PGTop,
    WindowProperties,
    load_prc_file_data,
)

from games.core.errors import FivefoldError
from games.host.platform import memory
from games.host.platform.desktop import Desktop
from games.host.platform.sdl import quietly
from games.kit.assets import asset, engine_path
from games.kit.draw2d.buffers import render
from games.kit.draw2d.card_mesh import POINTER_CAMERA
from games.kit.rects import Pixels
from games.kit.ui.widgets import REGIONS_STALE

# The window has no depth buffer: 3D scenes bring their own, and without one a software rasteriser
# draws flat cards several times faster.
_CONFIG = """
gl-version 3 2
depth-bits 0
framebuffer-depth false
textures-power-2 none
texture-minfilter linear
model-cache-dir
geom-cache-size 400
loader-support-entry-points false
text-use-harfbuzz true
text-encoding utf8
print-pipe-types false
default-directnotify-level error
notify-level fatal
notify-level-glgsg error
notify-level-shader error
window-title Fivefold
x-wm-class Fivefold
x-wm-class-name fivefold
dpi-aware true
dpi-window-resize true
garbage-collect-states true
want-render2dp false
"""
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_FIRST_SHARE = 0.9
"""The most of the desktop's width or height that the first window takes."""
_RENDER_SORT = 50


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def process_events(graphics: GraphicsEngine) -> None:
    """Exchange events and requests with the system now. Only a frame does, so an empty one runs."""
    active = [output for output in graphics.get_windows() if output.is_active()]
    for output in active:
        output.set_active(False)
    graphics.render_frame()
    for output in active:
        output.set_active(True)


class Engine(ShowBase):
    def __init__(
        self,
        size: Pixels,
        *,
        position: Pixels | None = None,
        zoomed: bool = False,
        offscreen: bool,
        audio: bool = True,
        vsync: bool = True,
    ) -> None:
        """With `zoomed`, the size grows with the desktop's scaling."""
        config = f"win-size {size[0]} {size[1]}\nsync-video {int(vsync)}\n"
        icon = asset("models/icon.ico" if sys.platform == "win32" else "models/icon.png")
        config += f"icon-filename {engine_path(icon)}\n"
        config += "" if audio else "audio-library-name null\n"
        load_prc_file_data("fivefold", config + _CONFIG)
        memory.return_large_blocks()
        memory.check_room(size)
        self.offscreen, self.has_audio = offscreen, audio
        self.desktop = Desktop()
        with quietly():  # A missing sound card or driver brings pages of complaints.
            super().__init__(windowType="none")
            self._open(size, position, zoomed=zoomed)
        memory.check_room(size)  # Again, since the driver has now taken its share.
        self.input_window = self._lend_input(size) if offscreen else cast(GraphicsWindow, self.win)
        # Or a click with Shift held would be a shift-mouse1, which no game or widget listens for.
        throwers: Any = self.buttonThrowers
        for node in (self.mouseWatcherNode, throwers[0].node()):
            node.set_modifier_buttons(ModifierButtons())
        self.disable_mouse()  # ShowBase's name for: the mouse does not move the camera.
        self.win.set_clear_color((0.03, 0.04, 0.08, 1))
        self.win.set_clear_depth_active(False)
        self.camNode.get_display_region(0).set_active(False)
        self.cam2d.node().set_camera_mask(POINTER_CAMERA)
        self._gui_region = self.cam2d.node().get_display_region(0)
        self._gui_region.disable_clears()
        gui = PGTop("gui")
        gui.set_mouse_watcher(self.mouseWatcherNode)
        self.gui = self.render2d.attach_new_node(gui)
        """Where DirectGUI widgets go, from -1 to 1 each way."""
        for unused in ("collisionLoop", "resetPrevTransform", "audioLoop", "igLoop"):
            self.task_mgr.remove(unused)
        self.task_mgr.add(self._render, "render", sort=_RENDER_SORT)
        # Sweeping up can go on while the rasteriser is at work.
        self.task_mgr.getTasksNamed("garbageCollectStates")[0].set_sort(_RENDER_SORT + 1)
        gc.freeze()  # All that is loaded by now stays, so the collector need not look at it.

    @property
    def size(self) -> Pixels:
        return self.win.get_x_size(), self.win.get_y_size()

    @property
    def renderer(self) -> str:
        return self.win.get_gsg().get_driver_renderer()

    @property
    def has_gpu(self) -> bool:
        return not any(name in self.renderer.lower() for name in _SOFTWARE_RENDERERS)

    def reopen_audio(self) -> tuple[AudioManager, AudioManager]:
        """New managers of effects and of music, on the device that is now the default."""
        with quietly():
            self.musicManager.shutdown()  # It ends every manager, and closes the device.
            self.sfxManagerList[0] = AudioManager.create_AudioManager()
            self.musicManager = AudioManager.create_AudioManager()
        return self.sfxManagerList[0], self.musicManager

    def resize(self, size: Pixels) -> None:
        memory.check_room(size)
        self.input_window.request_properties(WindowProperties(size=size))
        if self.offscreen:
            buffer: Any = self.win
            buffer.set_size(*size)
            self.graphicsEngine.open_windows()

    def _render(self, task: AsyncTask) -> int:
        """Stages draw the widgets, so the GUI root is visited only to learn where they are."""
        if self.win.is_active():
            self._gui_region.set_active(self.gui.has_tag(REGIONS_STALE))
            self.gui.clear_tag(REGIONS_STALE)
        render(self.win)
        return Task.cont

    def _open(self, size: Pixels, position: Pixels | None, *, zoomed: bool) -> None:
        """The pipe is named, since any fallback would look for a display or ignore our shaders."""
        failure = f"cannot open the {'offscreen buffer' if self.offscreen else 'window'}"
        if not (self.offscreen or has_display()):
            raise FivefoldError(f"{failure}: there is no display (DISPLAY is not set)")
        headless = self.offscreen and sys.platform == "linux"
        selection = GraphicsPipeSelection.get_global_ptr()
        pipe = selection.make_module_pipe("p3headlessgl" if headless else "pandagl")
        if pipe is None or (headless and not pipe.is_valid()):
            raise FivefoldError(f"{failure}: no OpenGL driver is installed")
        if not pipe.is_valid():
            raise FivefoldError(
                f"{failure}: the display {os.environ.get('DISPLAY')} does not answer"
            )
        self.pipe = pipe
        self.windowType = "offscreen" if self.offscreen else "onscreen"
        properties = WindowProperties(WindowProperties.get_default())
        # Only a first guess: the monitors are asked about once the first frame is on screen.
        width, height = pipe.get_display_width(), pipe.get_display_height()
        if zoomed:
            zoom = min(pipe.get_display_zoom(), _FIRST_SHARE * width / size[0])
            zoom = min(zoom, _FIRST_SHARE * height / size[1])
            size = round(size[0] * zoom), round(size[1] * zoom)
        properties.set_size(*size)
        centred = max(0, (width - size[0]) // 2), max(0, (height - size[1]) // 2)
        properties.set_origin(*position or centred)
        host = None
        if self.offscreen and not headless:  # There, only a buffer that has a host can be resized.
            least = FrameBufferProperties(), WindowProperties(size=(1, 1))
            host = self.graphicsEngine.make_output(pipe, "host", 0, *least, pipe.BF_refuse_window)
        self.open_main_window(props=properties, pipe=pipe, gsg=host, requireWindow=False)
        gsg = self.win.get_gsg() if self.win else None
        version = (gsg.get_driver_version_major(), gsg.get_driver_version_minor()) if gsg else None
        if gsg is None or version is None or version < (3, 2) or not gsg.get_supports_glsl():
            raise FivefoldError(f"{failure}: OpenGL 3.2 is not available")

    def _lend_input(self, size: Pixels) -> GraphicsWindow:
        """A buffer has no keyboard or mouse, so it borrows those of a window that never shows."""
        window: Any = self.graphicsEngine.make_output(
            self.pipe,
            "input",
            0,
            FrameBufferProperties(),
            WindowProperties(size=size),
            GraphicsPipe.BF_require_callback_window,
            self.win.get_gsg(),
        )
        window.set_active(False)
        window.create_input_device("keyboard_mouse")
        self.graphicsEngine.open_windows()
        self.setup_mouse(window)
        lent: GraphicsWindow = window
        return lent
