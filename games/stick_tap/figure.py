"""The stick figure in 3D: its limbs, its face, what it wears, and the glow of a tap."""

import math

import numpy as np
from panda3d.core import NodePath

from games.kit.color import Color, rgb
from games.kit.easing import approach, ease_out, overshoot
from games.kit.geometry import Floats
from games.kit.meshes import Instances, geom_node, load_model, pick_ray
from games.kit.rects import Point
from games.stick_tap.puppet import HEAD_RADIUS, NECK_TO_HEAD, Puppet, is_hit
from games.stick_tap.rules.state import Run
from games.stick_tap.shapes import gem_star, hose, sphere
from games.stick_tap.studio import Studio, add_mesh, layer_on, use_shader

LIMB_COLUMNS = {"start": 4, "bend": 3, "end": 4}
CHEST_HEIGHT = 1.45
TAP_MARGIN = 0.25
"""Limbs are thin, so a near miss counts."""
MOST_STARS = 9
PULSE_SECONDS = 0.32


class Figure:
    def __init__(self, studio: Studio, puppet: Puppet) -> None:
        self._puppet = puppet
        # Pixels too small to see need no smoothing.
        pixel_size = 0.5 if studio.stage.scale < 2 else 1
        self.viewport = studio.viewport(studio.around(1.4, 0.5, 3.75), pixel_size=pixel_size)
        scene = self.viewport.scene
        use_shader(scene, "painted", "surface")

        self.root = scene.attach_new_node("figure")
        self._limbs = Instances(
            add_mesh(self.root, hose(12, 3, 5), "limb", "surface"), LIMB_COLUMNS
        )
        self._neck = self.root.attach_new_node("neck")
        self._head = self._neck.attach_new_node("head")
        self._head.set_z(NECK_TO_HEAD)
        add_mesh(self._head, sphere(HEAD_RADIUS, 36), "head", "surface")
        self._faces = {
            part.name: part for part in load_model("stick_tap/face", self._head).children
        }
        self._worn = {
            key: load_model(f"stick_tap/{key}", self.root if key == "chain" else self._head)
            for key in ("cap", "crown", "shades", "chain")
        }
        self._worn_seconds: dict[str, float] = {}
        self._stars = scene.attach_new_node("stars")
        self._star_count = 0

        self._pulse = layer_on(add_mesh(scene, sphere(1, 28), "pulse", "glow"), 0)
        self._pulse.set_p(80)  # With a pole to the camera, its outline is its smoothest ring.
        self._pulse_age, self._pulse_reach, self._pulse_color = 1.0, 1.0, rgb("#ffffff")
        self.flash = 0.0
        self.silhouette: Floats = puppet.silhouette(puppet.limbs())

    def pulse(self, color: Color, reach: float, flash: float) -> None:
        self._pulse_age, self._pulse_reach, self._pulse_color = 0, reach, color
        self.flash = flash

    def pop_on(self, key: str) -> None:
        self._worn_seconds[key] = 0

    def is_under(self, point: Point) -> bool:
        """Also true where it stands at rest, so that its own squashing never dodges a tap."""
        film = self.viewport.film_point(point)
        for space in (self.root, self.viewport.scene):
            origin, direction = pick_ray(self.viewport.camera, film.x, film.y, space)
            if is_hit(self.silhouette, np.array(origin), np.array(direction), TAP_MARGIN):
                return True
        return False

    def draw(self, run: Run, dt: float) -> None:
        puppet = self._puppet
        self.root.set_pos_hpr_scale((0, 0, puppet.height), (puppet.heading, 0, 0), puppet.scale)
        limbs = puppet.limbs()
        self._limbs.fill(limbs)
        self.silhouette = puppet.silhouette(limbs)
        self._neck.set_pos_hpr(puppet.neck, puppet.head_turn)
        expression = puppet.expression
        for name, face in self._faces.items():
            _show(face, name == expression)
        self._dress(run, dt)
        self._draw_stars(min(run.ascensions, MOST_STARS))
        self._draw_pulse(dt)

    def _dress(self, run: Run, dt: float) -> None:
        puppet = self._puppet
        for key, model in self._worn.items():
            if not _show(model, run.wardrobe.wears(key)):
                continue
            seconds = self._worn_seconds[key] = self._worn_seconds.get(key, 1) + dt
            model.set_scale(1.35 - 0.35 * overshoot(seconds / 0.3))
            if key == "chain":
                sway = 4 * math.sin(puppet.time * 1.9) + puppet.swing.value * 45
                model.set_pos_hpr(puppet.neck, (sway, -abs(puppet.squash.value) * 45, sway * 0.3))
            elif key != "shades":  # A hat is left behind for a moment when the head ducks.
                model.set_z(max(puppet.squash.value, 0) * 0.6)
            if key == "crown":
                model.set_h(puppet.time * 28 % 360)

    def _draw_stars(self, count: int) -> None:
        """The mark of ascension: a gold star for each, circling the waist."""
        if count != self._star_count:
            self._star_count = count
            self._stars.children.detach()
            star = NodePath(geom_node("star", gem_star(0.17, 0.07).painted(rgb("#ffd23e"))))
            for _ in range(count):
                star.copy_to(self._stars)
        time = self._puppet.time
        for index, star in enumerate(self._stars.children):
            angle = time * 0.9 + math.tau * index / count
            x, y = 1.08 * math.sin(angle), -0.7 * math.cos(angle)
            star.set_pos_hpr((x, y, 1.2 + x * 0.2), (28 * x, -8, 20 * math.sin(angle * 2)))

    def _draw_pulse(self, dt: float) -> None:
        self.flash = approach(self.flash, 0, 9, dt)
        age = self._pulse_age = self._pulse_age + dt / PULSE_SECONDS
        if _show(self._pulse, age < 1):
            self._pulse.set_z(CHEST_HEIGHT - 0.1 + self._puppet.height)
            self._pulse.set_scale(self._pulse_reach * (0.45 + 0.55 * ease_out(age)))
            self._pulse.set_shader_input("pulse", (*self._pulse_color[:3], (1 - age) ** 1.3))


def _show(path: NodePath, shown: bool) -> bool:
    if shown:
        path.show()
    else:
        path.hide()
    return shown
