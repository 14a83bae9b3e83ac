"""Draws the dice faces that the bot uploads as emojis: `make faces`. They are seen at 22 px, on dark and on light."""

import math
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIZE = 128
CANVAS = 1024  # Drawn large and then shrunk, for smooth edges.
MIDDLE = CANVAS // 2
INK, WHITE, SLATE, GREEN = "#16181d", "#ffffff", "#454c5c", "#0ca14a"
AMBER, RED, BLUE = "#f5b91e", "#e01424", "#3d55cc"
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    6: [(x, y) for x in (-1, 1) for y in (-1.1, 0, 1.1)],
}


def pips(pen, number, colour, spread, radius):
    for x, y in PIPS[number]:
        pen.circle((MIDDLE + x * spread, MIDDLE + y * spread), radius, colour)


def base(pen, number):
    """A 6 is green, and lighter too, for eyes that cannot tell green from grey."""
    if number == 6:
        plain(pen, number, GREEN, GREEN)
    else:
        plain(pen, number)


def plain(pen, number, fill=SLATE, rim="#7d8698"):
    """A dark square."""
    pen.rounded_rectangle((40, 40, CANVAS - 40, CANVAS - 40), 150, fill, rim, 36)
    pips(pen, number, WHITE, 240, 100)


def stress(pen, number):
    """An amber disc. A 6 is green within an amber rim, and a 1 is a red burst."""
    if number == 1:
        alarm(pen)
    elif number == 6:
        pen.circle((MIDDLE, MIDDLE), 508, GREEN, AMBER, 80)
        pips(pen, number, WHITE, 190, 80)
    else:
        amber(pen, number)


def amber(pen, number):
    pen.circle((MIDDLE, MIDDLE), 500, AMBER, "#a87400", 36)
    pips(pen, number, INK, 200, 94)


def alarm(pen):
    spikes = [(510 if step % 2 == 0 else 385, step * math.pi / 10) for step in range(20)]
    pen.polygon([(MIDDLE + reach * math.sin(turn), MIDDLE - reach * math.cos(turn)) for reach, turn in spikes], RED)
    pen.polygon([(MIDDLE - 90, 220), (MIDDLE + 90, 220), (MIDDLE + 55, 580), (MIDDLE - 55, 580)], WHITE)
    pen.circle((MIDDLE, 735), 85, WHITE)


def d12(pen, number):
    """A blue pentagon, drawn stout to leave room for two digits."""
    pen.polygon([(MIDDLE, 10), (1020, 350), (870, 1000), (154, 1000), (4, 350)], BLUE)
    font = ImageFont.load_default(720 if number < 10 else 620)
    pen.text((MIDDLE - (12 if number > 9 else 0), 560), str(number), WHITE, font, "mm", stroke_width=16)


def main(folder):
    d6, twelve = range(1, 7), range(1, 13)
    kinds = {
        "base": (base, d6),
        "stress": (stress, d6),
        "d12_": (d12, twelve),
        "plain": (plain, [6]),
        "supply": (amber, [6]),
    }
    for prefix, (paint, numbers) in kinds.items():
        for number in numbers:
            image = Image.new("RGBA", (CANVAS, CANVAS))
            paint(ImageDraw.Draw(image), number)
            image.reduce(CANVAS // SIZE).save(folder / f"{prefix}{number}.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
