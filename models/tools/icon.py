"""`python -m models.tools.icon` paints the program's icon: Fivefold's mark on a night-blue tile."""

from pathlib import Path

from PIL import Image

from games.host.launcher.logo import paint_logo
from games.kit.color import WHITE, fade, rgb
from games.kit.draw2d.paint import Canvas, box

FOLDER = Path(__file__).parents[1]
LARGEST, X11_SIDE = 512, 128
WINDOWS_SIDES = (64, 48, 32, 24, 16)


def paint_icon(side: int) -> Image.Image:
    """Painted anew for each size. The small ones have no room for a margin."""
    margin = 6 if side > 64 else 0
    tile = box(margin, margin, 100 - 2 * margin, 100 - 2 * margin, radius=21)
    canvas = Canvas(100, 100, side / 100).fill(tile, rgb("#34386e"), rgb("#0b0c1e"))
    canvas.fill(tile.grown(-0.5).outline(1), fade(WHITE, 0.16))
    icon = Image.fromarray(canvas.image())
    inset = round(side * (margin + (7 if margin else 3)) / 100)
    mark = Image.fromarray(paint_logo(side - 2 * inset))
    icon.alpha_composite(mark, (inset, inset - round(side * 0.01)))
    return icon


def main() -> None:
    paint_icon(LARGEST).save(FOLDER / "icon.png", optimize=True)
    paint_icon(X11_SIDE).save(FOLDER / "icon_small.png", optimize=True)
    first, *others = map(paint_icon, WINDOWS_SIDES)
    sizes = [(side, side) for side in WINDOWS_SIDES]
    first.save(FOLDER / "icon.ico", sizes=sizes, append_images=others, bitmap_format="bmp")


if __name__ == "__main__":
    main()
