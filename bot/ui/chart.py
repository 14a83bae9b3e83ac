"""The recap's chart as a picture, with a line of its own colour for each character."""

import asyncio
import io
import logging
import math
from dataclasses import replace
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from ..cards.core.card import LINE_STYLES, Card, Chart, LineStyle
from ..rules.state.recap import Moment

log = logging.getLogger(__name__)

# It brings its own background, and so reads the same in both of Discord's themes.
_BACKGROUND, _INK, _GRID = "#1e1f22", "#f2f3f5", "#3a3d43"
# Pillow draws no smooth edges, so the picture is drawn at twice its size and then reduced.
WIDTH, HEIGHT, REDUCED_BY = 1600, 1040, 2
_LEFT, _RIGHT, _TOP, _BOTTOM = 130, WIDTH - 60, 70, HEIGHT - 80
_LINE_WIDTH, _DASH, _MARK_RADIUS, _FONT_SIZE = 12, 28, 28, 56

Spot = tuple[float, float]


async def illustrated(card: Card) -> Card:
    """The card with its chart drawn. The action is already saved, so if drawing fails the card goes without it."""
    if card.chart is None:
        return card
    try:
        picture = await asyncio.to_thread(draw, card.chart)
    except Exception:
        log.exception("A chart could not be drawn")
        return card
    return replace(card, chart=replace(card.chart, picture=picture))


def draw(chart: Chart) -> bytes:
    """A PNG. The marks are drawn after all the lines, so that no line covers one."""
    image = Image.new("RGB", (WIDTH, HEIGHT), _BACKGROUND)
    pen = ImageDraw.Draw(image)
    highest = max(4, *(point.level for line in chart.lines for point in line))
    _draw_grid(pen, highest)
    marks = []
    for number, (line, style) in enumerate(zip(chart.lines, LINE_STYLES, strict=False)):
        # Characters often are at the same level. Each line is moved a little, so that none hides another.
        shift = (number - (len(chart.lines) - 1) / 2) * min(_LINE_WIDTH + 2, 80 / len(chart.lines))
        spots = [(_across(point.step, chart.steps) + shift, _height(point.level, highest) + shift) for point in line]
        _draw_line(pen, spots, style, to_the_end=line[-1].moment is not Moment.DEATH)
        marks += [(spot, point.moment, style.colour) for spot, point in zip(spots, line, strict=True)]
    for spot, moment, colour in marks:
        _draw_mark(pen, spot, moment, colour)
    picture = io.BytesIO()
    image.reduce(REDUCED_BY).save(picture, format="png")
    return picture.getvalue()


def _across(step: int, steps: int) -> float:
    return _LEFT + (_RIGHT - _LEFT) * step / (steps + 0.5)


def _height(level: int, highest: int) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * level / highest


def _draw_grid(pen: ImageDraw.ImageDraw, highest: int) -> None:
    font = ImageFont.load_default(_FONT_SIZE)
    every = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, 200) if highest / gap <= 6)
    for level in range(0, highest + 1, every):
        height = _height(level, highest)
        pen.line([(_LEFT, height), (_RIGHT, height)], _GRID, width=3)
        pen.text((_LEFT - 50, height), str(level), _INK, font, anchor="rm")


def _draw_line(pen: ImageDraw.ImageDraw, spots: list[Spot], style: LineStyle, to_the_end: bool) -> None:
    """In steps, because a level stays the same until something changes it."""
    corners = [spots[0]]
    for (_, height), spot in pairwise(spots):
        corners += [(spot[0], height), spot]
    if to_the_end:
        corners.append((_RIGHT, corners[-1][1]))
    if not style.dashed:
        pen.line(corners, style.colour, _LINE_WIDTH, joint="curve")
        return
    for (x, y), (to_x, to_y) in pairwise(corners):
        pieces = max(1, round(math.dist((x, y), (to_x, to_y)) / _DASH))
        ends = [(x + (to_x - x) * piece / pieces, y + (to_y - y) * piece / pieces) for piece in range(pieces + 1)]
        for dash in zip(ends[::2], ends[1::2], strict=False):
            pen.line(dash, style.colour, _LINE_WIDTH)


def _draw_mark(pen: ImageDraw.ImageDraw, spot: Spot, moment: Moment, colour: str) -> None:
    (x, y), size = spot, _MARK_RADIUS
    match moment:
        case Moment.PANIC:
            pen.regular_polygon((x, y, size * 1.3), 3, fill=colour, outline=_BACKGROUND, width=5)
        case Moment.BROKEN:
            pen.rectangle((x - size, y - size, x + size, y + size), colour, _BACKGROUND, width=5)
        case Moment.DEATH:
            for ink, width in ((_BACKGROUND, 26), (colour, 16)):
                pen.line([(x - size, y - size), (x + size, y + size)], ink, width)
                pen.line([(x - size, y + size), (x + size, y - size)], ink, width)
