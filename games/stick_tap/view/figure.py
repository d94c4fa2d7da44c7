"""The stick figure in 3D: its limbs, its face and what it wears."""

import math

import numpy as np
from panda3d.core import NodePath

from games.kit.color import rgb
from games.kit.easing import overshoot
from games.kit.rects import Point
from games.kit.scene3d.geometry import Floats
from games.kit.scene3d.meshes import Instances, load_model, never_cull, pick_ray, shared_vectors
from games.stick_tap.art.shapes import gem_star, hose, sphere, tinted
from games.stick_tap.art.skins import Palette
from games.stick_tap.rules.state import Run
from games.stick_tap.view.puppet import HEAD_RADIUS, NECK_TO_HEAD, Puppet, is_hit
from games.stick_tap.view.studio import Studio, add_mesh, layer_on, use_shader

TAP_MARGIN = 0.25
"""Limbs are thin, so a near miss counts."""
MAX_STARS = 9
DOUBLED_FROM = 2.5
"""From so many pixels to the point, as at 4K, Low quality draws the figure at half the size."""


class Figure:
    def __init__(self, studio: Studio, puppet: Puppet, *, fine: bool) -> None:
        self._puppet = puppet
        self.viewport = studio.viewport(
            studio.around(1.36, 0.3, 3.75),
            samples=4 * fine,
            pixel_size=1 if fine or studio.stage.scale < DOUBLED_FROM else 2,
        )
        scene = self.viewport.scene
        use_shader(scene, "figure/painted", "figure/surface")
        scene.set_shader_input("gloss", 1.0)
        self._skin = shared_vectors(scene, "skin", 3)
        self.root = scene.attach_new_node("figure")
        self._neck = self.root.attach_new_node("neck")
        head = self._neck.attach_new_node("head")
        head.set_z(NECK_TO_HEAD)

        # Edges blend with what is already there, so parts are drawn from back to front.
        detailed = fine or studio.stage.scale > 1.2
        capsule = hose(22, 6, 6) if detailed else hose(12, 3, 3)
        # The back of the head never shows.
        ball = sphere(HEAD_RADIUS, 56 if detailed else 30, from_latitude=-40).turned("x", 90)
        limbs = layer_on(
            add_mesh(self.root, capsule, "figure/limb", "figure/surface"), 0, solid=True
        )
        self._limbs = Instances(limbs, {"start": 4, "bend": 3, "end": 4})
        chain = layer_on(load_model("stick_tap/chain", self.root), 1, solid=True)
        layer_on(add_mesh(head, ball, "figure/head", "figure/surface"), 2, solid=True)
        face = layer_on(load_model("stick_tap/face", head), 3)
        shades = layer_on(load_model("stick_tap/shades", head), 4)
        cap = layer_on(load_model("stick_tap/cap", head), 5, solid=True)
        crown = layer_on(load_model("stick_tap/crown", head), 5, solid=True)
        outfits = layer_on(load_model("stick_tap/outfits", head), 5, solid=True)
        star = tinted(gem_star(0.14, 0.05), rgb("#ffd23e"))
        self._stars = layer_on(
            add_mesh(scene, star, "figure/orbit", "figure/surface"), 6, solid=True
        )
        never_cull(self._stars.node())
        self._orbit = shared_vectors(self._stars, "orbit", 1)
        for matte in (face, shades):  # With no gloss there is no rim in the skin's colour.
            matte.set_shader_input("gloss", 0.0)
        outfits.set_shader_input("gloss", 0.15)
        cap.set_shader_input("gloss", 0.15)

        self._faces = {part.name: part for part in face.children}
        self._expression = ""
        self._worn = {"cap": cap, "crown": crown, "shades": shades, "chain": chain}
        self._worn |= {hat.name: hat for hat in outfits.children}
        self._wearing: list[str] | None = None
        self._worn_seconds: dict[str, float] = {}
        self.silhouette: Floats = puppet.silhouette(puppet.limbs())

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

    def draw(self, run: Run, colors: Palette, flash: float, dt: float) -> None:
        puppet = self._puppet
        self.root.set_pos_hpr_scale((0, 0, puppet.height), (puppet.heading, 0, 0), puppet.scale)
        limbs = puppet.limbs()
        self._limbs.fill(limbs)
        self.silhouette = puppet.silhouette(limbs)
        self._neck.set_pos_hpr(puppet.neck, puppet.head_turn)
        if (expression := puppet.expression) != self._expression:
            self._expression = expression
            for name, face in self._faces.items():
                _show(face, name == expression)
        self._dress(run, dt)
        self._draw_stars(min(run.ascensions, MAX_STARS))
        self._skin[:] = (
            (*colors.head[:3], colors.gloss),
            (*colors.feet[:3], colors.radiance),
            (*colors.glow[:3], flash),
        )

    def _dress(self, run: Run, dt: float) -> None:
        puppet = self._puppet
        wearing = [key for key in (run.wardrobe.hat, run.wardrobe.accessory) if key in self._worn]
        if wearing != self._wearing:
            self._wearing = wearing
            for key, model in self._worn.items():
                _show(model, key in wearing)
        for key in wearing:
            model = self._worn[key]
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
        """The mark of ascension: a gold star for each, circling the chest."""
        # With none, one of no size is drawn at first, so that ascending compiles no shader.
        if _show(self._stars, count > 0 or self._puppet.time < 0.25):
            self._stars.set_instance_count(count)
            self._orbit[0, :2] = self._puppet.time * 0.9 % math.tau, count


def _show(path: NodePath, shown: bool) -> bool:
    if shown:
        path.show()
    else:
        path.hide()
    return shown
