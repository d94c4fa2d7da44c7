"""Where shaders, models and fonts lie: in a checkout, an installed package or a frozen build."""

import sys
from functools import cache
from pathlib import Path

from panda3d.core import Filename, Shader

FROZEN = getattr(sys, "frozen", False)


def asset(relative: str) -> Path:
    """The file for a path such as "models/tower_swap/castle.glb"."""
    if FROZEN:
        beside = Path(sys.executable).parent
        return (beside.parent / "Resources" if sys.platform == "darwin" else beside) / relative
    package = Path(__file__).parents[1]
    installed = (package / "shaders").is_dir()
    return (package if installed else package.parent) / relative


def library_folder() -> Path:
    """Where a frozen build keeps its native libraries."""
    beside = Path(sys.executable).parent
    return beside.parent / "Frameworks" if sys.platform == "darwin" else beside


def engine_path(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


@cache
def shader(vertex: str, fragment: str | None = None) -> Shader:
    """The program made of shaders/VERTEX.vert and shaders/FRAGMENT.frag (or its namesake)."""
    return Shader.load(
        Shader.SL_GLSL,
        engine_path(asset(f"shaders/{vertex}.vert")),
        engine_path(asset(f"shaders/{fragment or vertex}.frag")),
    )
