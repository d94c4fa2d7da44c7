"""Writes every .glb under models/ from models/sources/: python -m models.tools.build

A source defines `models()`, which returns {"game/name": model}. A model is a Mesh, or a dict of
named Meshes when its parts move or are shaded apart. Modules without `models` are only helpers.
"""

from importlib import import_module
from pathlib import Path

from games.kit.scene3d.geometry import Mesh
from models.tools.glb import encode

FOLDER = Path(__file__).parents[1]


def generate() -> dict[Path, bytes]:
    """What each file should hold."""
    files = {}
    for source in sorted(FOLDER.glob("sources/*.py")):
        models = getattr(import_module(f"models.sources.{source.stem}"), "models", dict)
        for name, model in models().items():
            path = FOLDER / f"{name}.glb"
            files[path] = encode({path.stem: model} if isinstance(model, Mesh) else model)
    return files


def main() -> None:
    for path, data in generate().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        print(f"{path.relative_to(FOLDER.parent)}  {len(data):,} bytes")


if __name__ == "__main__":
    main()
