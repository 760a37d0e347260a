"""A frame of a celebration: large words that drop in under bursts of sparks."""

from collections.abc import Sequence
from math import cos, pi, sin
from random import Random

from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.pixels import draw
from pipparlor_tui.drawing.spans import Span, Spans

FRAMES = 32
_GLYPHS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": "### #.. #.. #.. ###",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": "### #.. #.# #.# ###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# ###",
    "K": "#.# #.# ##. #.# #.#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": "### #.# #.# #.# ###",
    "P": "### #.# ### #.. #..",
    "Q": "###. #.#. #.#. #.#. ####",
    "R": "##. #.# ##. #.# #.#",
    "S": "### #.. ### ..# ###",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#.# #.# #.# #.# .#.",
    "W": "#...# #...# #.#.# #.#.# .#.#.",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# ### .#. .#.",
    "Z": "### ..# .#. #.. ###",
}
_LETTER_HEIGHT = 5
_SPARK_COLOURS: tuple[Role, ...] = ("pixel", "seat2", "seat3", "seat4", "nova", "vega")
_BURSTS, _SPARKS, _BURST_FRAMES, _DROP_FRAMES = 14, 20, 12, 4
Pixels = list[list[Role]]


def fireworks(words: Sequence[str], frame: int, width: int, height: int, solid: bool) -> list[Spans]:
    pixels: Pixels = [["felt"] * width for _ in range(2 * height)]
    _sparks(pixels, frame)
    _words(pixels, words, frame)
    if solid:
        return draw(pixels)
    return [
        [Span({"felt": " ", "rail": " ", "gold": "#", "tooth": "#"}.get(role, "*"), role) for role in row]
        for row in pixels[::2]
    ]


def _put(pixels: Pixels, x: int, y: int, role: Role) -> None:
    if 0 <= y < len(pixels) and 0 <= x < len(pixels[0]):
        pixels[y][x] = role


def _sparks(pixels: Pixels, frame: int) -> None:
    luck, width, height = Random(5), len(pixels[0]), len(pixels)
    for burst in range(_BURSTS):
        x, y, reach = (
            luck.uniform(0.08, 0.92) * width,
            luck.uniform(0.05, 0.85) * height,
            luck.uniform(0.2, 0.32) * height,
        )
        age = (frame + 2 - burst * (FRAMES - _BURST_FRAMES) / _BURSTS) / _BURST_FRAMES
        if not 0 < age < 1:
            continue
        radius, fall = reach * (1 - (1 - age) ** 2), 0.35 * reach * age**2
        for spark in range(0, _SPARKS, 2 if age > 0.75 else 1):
            angle = 2 * pi * spark / _SPARKS
            for share in (1, 0.9, 0.55) if age < 0.6 else (1,):
                at = round(x + share * radius * cos(angle)), round(y + share * radius * sin(angle) + fall)
                _put(pixels, *at, _SPARK_COLOURS[burst % len(_SPARK_COLOURS)])


def _words(pixels: Pixels, words: Sequence[str], frame: int) -> None:
    shapes = [
        [".".join(parts) for parts in zip(*(_GLYPHS[char].split() for char in word), strict=True)]
        for word in words
    ]
    width, room, tall = len(pixels[0]), len(pixels), len(words) * (_LETTER_HEIGHT + 1)
    scale = max(1, min((width - 1) // max(len(shape[0]) for shape in shapes), (room - 2) // tall))
    top = (room - scale * (tall - 1)) // 2 - max(0, _DROP_FRAMES - frame) * room // (2 * _DROP_FRAMES)
    lit = [
        ((width - scale * len(row)) // 2 + x, top + (line * (_LETTER_HEIGHT + 1)) * scale + y)
        for line, shape in enumerate(shapes)
        for y, row in enumerate(row for row in shape for _ in range(scale))
        for x in range(scale * len(row))
        if row[x // scale] == "#"
    ]
    for x, y in lit:
        _put(pixels, x + 1, y + 1, "rail")
    gleam = (frame - _DROP_FRAMES) * width // 7 % (2 * width)
    for x, y in lit:
        _put(pixels, x, y, "tooth" if abs(x + (y - top) // 2 - gleam) < 2 * scale else "gold")
