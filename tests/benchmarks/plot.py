"""The comparison's bar chart."""

from PIL import Image, ImageDraw, ImageFont

from games.kit.text.fonts import Face, font_file

WIDTH, LINE, LABELS, BARS = 560, 30, 190, 290


def plot(panels, ours):
    font = ImageFont.truetype(font_file(Face.REGULAR), 15)
    height = 70 + LINE * max(map(len, panels.values()))
    picture = Image.new("RGB", (WIDTH * len(panels), height), "#14162e")
    pen = ImageDraw.Draw(picture)
    for number, (title, bars) in enumerate(panels.items()):
        left = number * WIDTH + LABELS
        pen.text((left, 26), f"{title}: median ms, less is better", "white", font, "lm")
        for row, (name, ms) in enumerate(bars.items()):
            y, length = 64 + row * LINE, BARS * ms / max(bars.values())
            pen.text((left - 10, y), name, "#d5d9f5", font, "rm")
            pen.rectangle(
                (left, y - 9, left + length, y + 9), "#ffcf4a" if name in ours else "#6b73b3"
            )
            pen.text((left + length + 8, y), f"{ms:.1f}", "white", font, "lm")
    return picture
