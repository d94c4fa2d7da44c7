"""Live shadows, for High quality. What moves casts them, and the land and the sea receive them."""

from panda3d.core import BitMask32, CullFaceAttrib, DirectionalLight, NodePath

from games.kit.easing import lerp
from games.tower_swap.view.framing import BOARD_MIDDLE

SUN = BitMask32.bit(8)
"""A camera mask that the kit does not use. Hide a node from it, and it casts no shadow."""
MAP_SIDE = 1024
REACH = 270
"""The width of the ground that the map covers, in voxels."""


class Sunlight:
    def __init__(self, scene: NodePath) -> None:
        light = DirectionalLight("sun")
        light.set_shadow_caster(True, MAP_SIDE, MAP_SIDE)
        light.set_camera_mask(SUN)
        # Dragons and sails are single sheets, whose fronts must cast too.
        both_sides = CullFaceAttrib.make(CullFaceAttrib.M_cull_none)
        light.set_initial_state(light.get_initial_state().set_attrib(both_sides, 1))
        light.get_lens().set_film_size(REACH, REACH)
        light.get_lens().set_near_far(-REACH, REACH)
        self._sun = scene.attach_new_node(light)
        self._sun.set_pos(0, BOARD_MIDDLE, 0)
        scene.set_light(self._sun)

    def set_hour(self, dusk: float) -> None:
        """Shadows lengthen as the sun sinks in the west."""
        self._sun.set_hpr(lerp(-58, -76, dusk), lerp(-62, -55, dusk), 0)
