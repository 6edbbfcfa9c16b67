"""Draws a terminal's screen, as `tmux capture-pane -e -N` prints it, into an image."""

import re
import unicodedata
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, MARGIN = 12, 24, 20, 12
DARK = ((220, 220, 220), (16, 16, 16))
LIGHT = ((24, 24, 24), (255, 255, 255))
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


@dataclass(frozen=True)
class Style:
    ink: tuple = None
    paper: tuple = None
    bold: bool = False
    reverse: bool = False


def palette(index):
    """A colour of the cube or the grey ramp, which are the same on every terminal."""
    if index >= 232:
        return (8 + 10 * (index - 232),) * 3
    levels = ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)
    return tuple(level and 55 + 40 * level for level in levels)


def restyle(style, parameters):
    codes = iter(int(code or 0) for code in parameters.split(";"))
    for code in codes:
        if code == 0:
            style = Style()
        elif code in (38, 48):
            next(codes)
            style = replace(style, **{"ink" if code == 38 else "paper": palette(next(codes))})
        else:
            changes = {1: {"bold": True}, 7: {"reverse": True}, 39: {"ink": None}, 49: {"paper": None}}
            style = replace(style, **changes.get(code, {}))
    return style


def cells(capture):
    """Yields the column, the row, the character and the style of each cell."""
    style = Style()
    for row, line in enumerate(capture.splitlines()):
        col = 0
        for parameters, character in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
            if not character:
                style = restyle(style, parameters)
            elif not unicodedata.combining(character):
                yield col, row, character, style
                col += 2 if unicodedata.east_asian_width(character) in "WF" else 1


def block(pen, x, y, width, height, color):
    pen.rectangle((x, y, x + width - 1, y + height - 1), color)


def draw(capture, cols, rows, theme=DARK):
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", FONT_SIZE) for face in ("", "-Bold")]
    size = (cols * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, theme[1])
    pen = ImageDraw.Draw(image)
    for col, row, character, style in cells(capture):
        x, y = MARGIN + col * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
        ink, paper = style.ink or theme[0], style.paper or theme[1]
        if style.reverse:
            ink, paper = paper, ink
        block(pen, x, y, CELL_WIDTH, CELL_HEIGHT, paper)
        if character not in QUARTERS:
            pen.text((x, y), character, ink, fonts[style.bold])
            continue
        # Terminals draw block characters themselves, so that they meet without seams.
        width, height = CELL_WIDTH // 2, CELL_HEIGHT // 2
        for bit in range(4):
            if QUARTERS.index(character) >> bit & 1:
                block(pen, x + bit % 2 * width, y + bit // 2 * height, width, height, ink)
    return image
