"""Redraws the screenshots in docs/pictures: python -m scripts.pictures [NAME ...]

Each module beside this one has a `take(driver)` that plays up to its moment, or else returns a
picture of its own making. A 3D game's also has a `cover(driver)`, which returns its picture for
the launcher.
"""

import sys
from importlib import import_module
from pathlib import Path

from PIL import Image

from games.testing import Driver

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def save(pixels, path, **options):
    Image.fromarray(pixels).save(path, optimize=True, **options)
    print(path)


names = sys.argv[1:] or sorted(path.stem for path in HERE.glob("[a-z]*.py"))
modules = {name: import_module(f"scripts.pictures.{name}") for name in names}
for name, module in modules.items():  # Covers first, since the launcher's picture shows them.
    if hasattr(module, "cover"):
        with Driver() as driver:
            save(
                module.cover(driver),
                ROOT / "models" / name / "cover.jpg",
                quality=95,
                subsampling=0,
            )
for name, module in modules.items():
    with Driver() as driver:
        picture = module.take(driver)
        picture = driver.screenshot() if picture is None else picture
        save(picture, ROOT / "docs/pictures" / f"{name.replace('_', '-')}.png")
