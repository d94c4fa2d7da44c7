"""Redraws the screenshots in docs/pictures: python -m scripts.pictures [NAME ...]

Each module beside this one has a `take(driver)` that plays up to its moment.
"""

import sys
from importlib import import_module
from pathlib import Path

from PIL import Image

from games.testing import Driver

HERE = Path(__file__).parent

for name in sys.argv[1:] or sorted(path.stem for path in HERE.glob("[a-z]*.py")):
    path = HERE.parents[1] / "docs/pictures" / f"{name.replace('_', '-')}.png"
    with Driver() as driver:
        import_module(f"scripts.pictures.{name}").take(driver)
        Image.fromarray(driver.screenshot()).save(path, optimize=True)
    print(path)
