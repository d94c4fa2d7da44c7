"""The page's bar chart."""

from PIL import Image, ImageDraw, ImageFont

from games.kit.text.fonts import Face, font_file

WIDTH, LINE, LEFT, LONGEST = 720, 30, 190, 450


def plot(bars, ours):
    font = ImageFont.truetype(font_file(Face.REGULAR), 15)
    picture = Image.new("RGB", (WIDTH, 70 + LINE * len(bars)), "#14162e")
    pen = ImageDraw.Draw(picture)
    pen.text((LEFT, 26), "A whole frame: median ms, less is better", "white", font, "lm")
    for row, (name, ms) in enumerate(bars.items()):
        y, right = 64 + row * LINE, LEFT + LONGEST * ms / max(bars.values())
        pen.text((LEFT - 10, y), name, "#d5d9f5", font, "rm")
        pen.rectangle((LEFT, y - 9, right, y + 9), "#ffcf4a" if name in ours else "#6b73b3")
        pen.text((right + 8, y), f"{ms:.1f}", "white", font, "lm")
    return picture
