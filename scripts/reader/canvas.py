"""A picture and its true classes, drawn together in metres."""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import cv2
import numpy as np
from chance import Chance, Colour
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

# A point is a complex number, so that turning and scaling are one multiplication.
Shape = Sequence[complex]
Pixels = NDArray[np.uint8]

OVERSAMPLING = 2
FRACTION_BITS = 4
FONT_FOLDERS = ("dejavu", "liberation", "wqy")


class Label(IntEnum):
    OUTSIDE = 0
    FLOOR = 1
    WALL = 2
    DOORWAY = 3
    OBSTACLE = 4
    ROAD = 5  # on a street map, where all else is outside
    UNKNOWN = 255


def box(x0: float, y0: float, x1: float, y1: float) -> list[complex]:
    return [complex(x0, y0), complex(x1, y0), complex(x1, y1), complex(x0, y1)]


def turn(angle: float) -> complex:
    return complex(math.cos(angle), math.sin(angle))


def arc(centre: complex, radius: float, start: float, end: float, steps: int = 10) -> list[complex]:
    return [centre + radius * turn(start + (end - start) * i / steps) for i in range(steps + 1)]


def oval(centre: complex, across: float, down: float, steps: int = 18) -> list[complex]:
    return [centre + complex(p.real * across, p.imag * down) for p in arc(0, 1, 0, math.tau, steps)]


def steps(start: float, end: float, spacing: float) -> list[float]:
    return [start + spacing * i for i in range(max(0, math.ceil((end - start) / spacing)))]


@dataclass(frozen=True)
class Frame:
    """Local coordinates: x runs along `along`, y a quarter turn from it to `side`."""

    origin: complex
    along: complex
    side: int = 1

    def at(self, x: float, y: float) -> complex:
        return self.origin + self.along * complex(x, y * self.side)

    def place(self, shape: Shape) -> list[complex]:
        return [self.at(p.real, p.imag) for p in shape]


@functools.cache
def fonts() -> list[ImageFont.FreeTypeFont]:
    root = Path("/usr/share/fonts/truetype")
    files = [f for name in FONT_FOLDERS for f in sorted((root / name).glob("*.tt?"))]
    return [ImageFont.truetype(str(f), 32) for f in files if "Math" not in f.name]


@functools.lru_cache(maxsize=4096)
def lettering(text: str, font: int) -> Pixels:
    face = fonts()[font if text.isascii() else -1]
    sheet = Image.new("L", (int(face.getlength(text)) + 4, 42))
    ImageDraw.Draw(sheet).text((2, 0), text, font=face, fill=255)
    return np.asarray(sheet)


class Canvas:
    def __init__(
        self,
        chance: Chance,
        extent: Shape,
        pixels_per_metre: float,
        paper: Colour,
        warp: Callable[[complex], complex] | None = None,
    ) -> None:
        self.chance = chance
        self.warp = warp
        self.lens: Callable[[complex], complex] | None = None  # keeps lines straight
        self.scale = pixels_per_metre * OVERSAMPLING
        self.pixel = 1 / pixels_per_metre
        self.offset = 0j
        corners = self.project(extent)
        low, high = corners.min(0), corners.max(0)
        self.offset = complex(low[0], low[1])
        width, height = (max(128, int(size) // 8 * 8) for size in high - low)
        self.picture: Pixels = np.empty((height, width, 3), np.uint8)
        cv2.rectangle(self.picture, (0, 0), (width, height), paper, -1)
        self.labels = self.blank()

    def blank(self) -> Pixels:
        return np.zeros(self.picture.shape[:2], np.uint8)

    def project(self, shape: Shape) -> NDArray[np.float64]:
        if self.warp:
            shape = [self.warp(p) for p in subdivided(shape)]
        if self.lens:
            shape = [self.lens(p) for p in shape]
        points = np.array(shape, complex) * self.scale - self.offset
        return points.view(np.float64).reshape(-1, 2)

    def fixed(self, shape: Shape) -> NDArray[np.int32]:
        return (self.project(shape) * (1 << FRACTION_BITS)).astype(np.int32)

    def fill(self, shape: Shape, colour: Colour) -> None:
        cv2.fillPoly(self.picture, [self.fixed([*shape, shape[0]])], colour, shift=FRACTION_BITS)

    def mark(self, shape: Shape, value: int, target: Pixels | None = None) -> None:
        target = self.labels if target is None else target
        cv2.fillPoly(target, [self.fixed([*shape, shape[0]])], (int(value),), shift=FRACTION_BITS)

    def line(self, shape: Shape, colour: Colour, pen: int) -> None:
        """`pen` counts oversampled pixels."""
        cv2.polylines(self.picture, [self.fixed(shape)], False, colour, pen, shift=FRACTION_BITS)

    def mark_line(self, shape: Shape, value: int, pen: int) -> None:
        cv2.polylines(self.labels, [self.fixed(shape)], False, (value,), pen, shift=FRACTION_BITS)

    def outline(self, shape: Shape, colour: Colour, pen: int) -> None:
        self.line([*shape, shape[0]], colour, pen)

    def dashes(self, shape: Shape, colour: Colour, pen: int, dash: float) -> None:
        points = subdivided(shape, max(dash / 2, 1.2 * self.pixel))
        for i in range(0, len(points) - 1, 3):
            self.line(points[i : i + 3], colour, pen)

    def paint(self, mask: Pixels, colour: Colour) -> None:
        sheet = np.empty_like(self.picture)
        cv2.rectangle(sheet, (0, 0), sheet.shape[1::-1], colour, -1)
        cv2.copyTo(sheet, mask, self.picture)

    def hatch(self, mask: Pixels, colour: Colour, spacing: float, angles: Sequence[float]) -> None:
        x, y, width, height = cv2.boundingRect(mask)
        if width == 0:
            return
        lines = np.zeros((height, width), np.uint8)
        reach = math.hypot(width, height)
        pen = 2 if self.chance.odds(0.15) else 1
        for angle in angles:
            for shift in steps(-reach, reach, max(3.5, spacing * self.scale)):
                a, b = (turn(angle) * complex(end, shift) for end in (-reach, reach))
                cv2.line(lines, (int(a.real), int(a.imag)), (int(b.real), int(b.imag)), (1,), pen)
        window = np.s_[y : y + height, x : x + width]
        self.picture[window][(lines & (mask[window] > 0)) > 0] = colour

    def mottle(self, mask: Pixels, strength: float, grain: tuple[float, float]) -> None:
        """Wood, stone or a halftone: noise stretched to `grain` pixels across and down."""
        x, y, width, height = cv2.boundingRect(mask)
        if width == 0:
            return
        size = (int(height / grain[1]) + 2, int(width / grain[0]) + 2)
        noise = np.random.default_rng(self.chance.getrandbits(32)).normal(0, strength, size)
        window = np.s_[y : y + height, x : x + width]
        field = cv2.resize(noise.astype(np.float32), (width, height)) * (mask[window] > 0)
        self.picture[window] = np.clip(self.picture[window] + field[..., None], 0, 255)

    def text(
        self,
        text: str,
        centre: complex,
        height: float,
        colour: Colour,
        font: int,
        angle: float = 0,
        swell: int = 0,
    ) -> None:
        glyphs = lettering(text, font)
        if swell:
            glyphs = np.asarray(cv2.dilate(glyphs, np.ones((swell, swell), np.uint8)), np.uint8)
        zoom = height * self.scale / 24
        size = (max(1, int(glyphs.shape[1] * zoom)), max(1, int(glyphs.shape[0] * zoom)))
        stamp = Image.fromarray(cv2.resize(glyphs, size, interpolation=cv2.INTER_AREA))
        cover = np.asarray(stamp.rotate(math.degrees(angle), Image.Resampling.BILINEAR, True))
        left, top = (self.project([centre])[0] - np.array(cover.shape[::-1]) / 2).astype(int)
        cover = cover[max(0, -top) :, max(0, -left) :]
        window = self.picture[max(0, top) :, max(0, left) :][: cover.shape[0], : cover.shape[1]]
        share = cover[: window.shape[0], : window.shape[1], None] / np.float32(255)
        window[:] = window + (np.array(colour, np.float32) - window) * share


def subdivided(shape: Shape, longest: float = 0.5) -> list[complex]:
    points = [shape[0]]
    for a, b in zip(shape, shape[1:], strict=False):
        count = max(1, math.ceil(abs(b - a) / longest))
        points += [a + (b - a) * (i + 1) / count for i in range(count)]
    return points
