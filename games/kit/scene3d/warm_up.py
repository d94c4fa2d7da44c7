"""Spreads the compiling of shaders over frames. A driver can take a tenth of a second for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from panda3d.core import GraphicsOutput, NodePath, Shader, ShaderAttrib

from games.kit.draw2d.card_mesh import STAGE_CAMERA


def warm_up(scenes: Sequence[NodePath], output: GraphicsOutput) -> Iterator[bool]:
    """Hides whatever has a shader that is yet to be used, and shows one shader's at each step."""
    prepared = output.get_gsg().get_prepared_objects()
    waiting: dict[Shader, list[NodePath]] = defaultdict(list)
    for scene in scenes:
        for path in scene.find_all_matches("**/+GeomNode"):
            attrib = path.get_net_state().get_attrib(ShaderAttrib)
            shader = attrib.get_shader() if isinstance(attrib, ShaderAttrib) else None
            if shader and not path.is_hidden() and not shader.is_prepared(prepared):
                waiting[shader].append(path)
                path.hide(STAGE_CAMERA)
    for paths in waiting.values():
        yield True
        for path in paths:
            path.show(STAGE_CAMERA)
    if waiting:
        yield True
