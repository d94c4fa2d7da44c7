"""The token scene on other engines: python python_engines.py ENGINE COUNT [SECONDS]

It runs in the peers' own environment, so it imports nothing of Fivefold. Each engine is used in
the way its manual teaches, in a 1280x720 window with no vsync and no multisampling.
"""

import ctypes
import functools
import json
import statistics
import sys
import time

import numpy as np

AREA = (1280, 720)
NIGHT, GREEN = (8, 10, 20), (0, 255, 0)
BAR, BAR_RISE = (24, 4), 17
STILL_TEXT = "CITADEL 100%"


def token_pixels():
    reach = np.hypot(*np.meshgrid(*[np.arange(24) - 11.5] * 2))[..., None]
    color = np.where(reach < 10, (59, 130, 246), (11, 18, 32))
    return np.dstack([color, 255 * np.clip(12.5 - reach, 0, 1)]).astype(np.uint8)


def token_picture():
    from PIL import Image

    return Image.fromarray(token_pixels())


class Ursina:
    def __init__(self, count):
        import ursina as u
        from panda3d.core import load_prc_file_data

        load_prc_file_data("", "audio-library-name null")
        self.app = u.Ursina(size=AREA, vsync=False, fullscreen=False, development_mode=False)
        u.window.color = u.color.rgb32(*NIGHT)
        u.camera.orthographic = True
        u.camera.fov, u.camera.x, u.camera.y = AREA[1], AREA[0] / 2, AREA[1] / 2
        face = u.Texture(token_picture())
        self.tokens = [u.Entity() for _ in range(count)]
        for token in self.tokens:
            token.model, token.texture, token.scale = "quad", face, 24
            u.Entity(
                parent=token, model="quad", color=u.color.green, scale_y=1 / 6, y=BAR_RISE / 24
            )
        self.labels = [u.Text(STILL_TEXT, position=(x, 0.48)) for x in (-0.7, -0.2, 0.5)]

    def show(self, places, text):
        self.labels[1].text = text
        for token, (x, y) in zip(self.tokens, places, strict=True):
            token.set_pos(x, y, 0)
        self.app.step()
        opengl().glFinish()


class Panda3D:
    def __init__(self, count):
        import panda3d.core as p
        from direct.showbase.ShowBase import ShowBase

        p.load_prc_file_data(
            "", "win-size {} {}\nsync-video 0\naudio-library-name null".format(*AREA)
        )
        self.base = ShowBase()
        self.base.set_background_color(*(part / 255 for part in NIGHT))
        face = p.Texture()
        face.setup_2d_texture(24, 24, p.Texture.T_unsigned_byte, p.Texture.F_rgba)
        face.set_ram_image_as(token_pixels().tobytes(), "RGBA")
        model, maker = p.NodePath("token"), p.CardMaker("card")
        maker.set_frame(-12, 12, -12, 12)
        disc = model.attach_new_node(maker.generate())
        disc.set_texture(face)
        disc.set_transparency(p.TransparencyAttrib.M_alpha)
        maker.set_frame(-12, 12, BAR_RISE - 2, BAR_RISE + 2)
        model.attach_new_node(maker.generate()).set_color(0, 1, 0, 1)
        self.tokens = [model.copy_to(self.base.pixel2d) for _ in range(count)]
        self.labels = [p.TextNode("label") for _ in range(3)]
        for label, x in zip(self.labels, (140, 480, 1000), strict=True):
            label.text = STILL_TEXT
            self.base.pixel2d.attach_new_node(label).set_pos_hpr_scale((x, 0, -30), 0, 26)

    def show(self, places, text):
        self.labels[1].text = text
        for token, (x, y) in zip(self.tokens, places, strict=True):
            token.set_pos(x, 0, -y)
        self.base.task_mgr.step()
        opengl().glFinish()


class Arcade:
    def __init__(self, count):
        import arcade as a

        self.window = a.Window(*AREA, antialiasing=False, vsync=False)
        face = a.Texture(token_picture())
        self.tokens = [a.Sprite(face) for _ in range(count)]
        self.bars = [a.SpriteSolidColor(*BAR, color=GREEN) for _ in range(count)]
        self.batch = a.SpriteList()
        self.batch.extend([*self.tokens, *self.bars])
        self.labels = [a.Text(STILL_TEXT, x, 690, font_size=17) for x in (140, 480, 1000)]

    def show(self, places, text):
        self.window.dispatch_events()
        self.labels[1].text = text
        for token, bar, (x, y) in zip(self.tokens, self.bars, places, strict=True):
            token.position, bar.position = (x, y), (x, y + BAR_RISE)
        self.window.clear(NIGHT)
        for drawn in (self.batch, *self.labels):
            drawn.draw()
        self.window.flip()
        opengl().glFinish()


class Pygame:
    def __init__(self, count):
        import pygame

        self.pygame = pygame
        pygame.font.init()
        self.window = pygame.display.set_mode(AREA)
        self.face = pygame.image.frombuffer(token_pixels(), (24, 24), "RGBA").convert_alpha()
        self.bar = pygame.Surface(BAR).convert()
        self.bar.fill(GREEN)
        self.font = pygame.Font(size=32)
        self.still = self.font.render(STILL_TEXT, True, "white")

    def show(self, places, text):
        self.pygame.event.pump()
        self.window.fill(NIGHT)
        for sprite, rise in ((self.face, 12), (self.bar, BAR_RISE + 2)):
            self.window.fblits([(sprite, (x - 12, y - rise)) for x, y in places])
        labels = self.still, self.font.render(text, True, "white"), self.still
        self.window.fblits(list(zip(labels, ((140, 10), (480, 10), (1000, 10)), strict=True)))
        self.pygame.display.flip()


@functools.cache
def opengl():
    return ctypes.CDLL("libGL.so.1")


def main(name, count, seconds=1):
    engine = {"ursina": Ursina, "panda3d": Panda3D, "arcade": Arcade, "pygame": Pygame}[name](
        int(count)
    )
    random = np.random.default_rng(1)
    places, steps = random.random((int(count), 2)) * AREA, random.uniform(-2, 2, (int(count), 2))
    engine.show(places.tolist(), STILL_TEXT)
    first_frame_at, times = time.time(), []
    while len(times) < 12 or (len(times) < 200 and sum(times) < 1000 * float(seconds)):
        began = time.perf_counter()
        places = (places + steps) % AREA
        engine.show(places.tolist(), f"Wave 3 - Gold {len(times)} - Score 120")
        times.append(1000 * (time.perf_counter() - began))
    print(json.dumps({"median_ms": statistics.median(times[4:]), "first_frame_at": first_frame_at}))


if __name__ == "__main__":
    main(*sys.argv[1:])
