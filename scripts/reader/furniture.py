"""Things that stand on the floor and are walked round."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from annotations import word
from canvas import Canvas, Frame, Label, Shape, arc, box, oval, steps, turn
from chance import Colour, blend, grey
from layout import Room, edges
from style import Style


@dataclass
class Piece:
    """One piece's own drawing board: `width` runs along its back, `depth` away from it."""

    canvas: Canvas
    style: Style
    frame: Frame
    width: float
    depth: float
    colour: Colour | None

    def body(self, shape: Shape) -> None:
        self.part(shape)
        self.canvas.mark(self.frame.place(shape), Label.OBSTACLE)

    def part(self, shape: Shape) -> None:
        placed, chance = self.frame.place(shape), self.canvas.chance
        if self.colour:
            shade = chance.uniform(0, 0.45) if self.style.furniture_fill == "colour" else 0
            self.canvas.fill(placed, blend(self.colour, grey(chance.choice((60, 255))), shade))
        self.canvas.outline(placed, self.style.thin_ink, self.style.pen)

    def line(self, *points: complex) -> None:
        self.canvas.line(self.frame.place(points), self.style.thin_ink, self.style.pen)

    def slab(self, inset: float = 0) -> list[complex]:
        return box(inset, inset, self.width - inset, self.depth - inset)

    @property
    def centre(self) -> complex:
        return complex(self.width, self.depth) / 2


def bed(piece: Piece) -> None:
    piece.body(piece.slab())
    pillows = 2 if piece.width > 1.2 else 1
    for x in steps(0, piece.width - 0.1, piece.width / pillows):
        piece.part(box(x + 0.1, 0.1, x + piece.width / pillows - 0.1, 0.45))
    piece.part(box(0, 0.6, piece.width, piece.depth))
    piece.line(0.6j, complex(piece.width, piece.canvas.chance.uniform(0.6, 1.2)))


def sofa(piece: Piece) -> None:
    piece.body(piece.slab())
    seat = (piece.width - 0.36) / max(1, round(piece.width / 0.8))
    for x in steps(0.18, piece.width - 0.3, seat):
        piece.part(box(x, 0.22, x + seat, piece.depth))


def table(piece: Piece) -> None:
    width, depth = piece.width, piece.depth
    for x in steps(0.35, width - 0.6, 0.6):
        for y in (0, depth - 0.45):
            piece.body(box(x, y, x + 0.42, y + 0.45))
    if piece.canvas.chance.odds(0.35):
        piece.body(oval(piece.centre, width / 2 - 0.1, depth / 2 - 0.3))
    else:
        piece.body(box(0.2, 0.35, width - 0.2, depth - 0.35))


def units(piece: Piece) -> None:
    """A run of kitchen units or cupboards."""
    chance, depth = piece.canvas.chance, piece.depth
    piece.body(piece.slab())
    unit, divided = piece.width / max(1, round(piece.width / 0.6)), chance.odds(0.65)
    plain = chance.choice((3, 30))
    for x in steps(0, piece.width - 0.1, unit):
        if divided:
            piece.line(complex(x, 0), complex(x, depth))
        kind = chance.weighted(plain=plain, hob=1, sink=1, cross=1, zigzag=1)
        if kind == "hob":
            for ring in box(x + unit * 0.28, depth * 0.28, x + unit * 0.72, depth * 0.72):
                piece.part(oval(ring, 0.09, 0.09, 8))
        elif kind == "sink":
            piece.part(box(x + 0.08, 0.12, x + unit - 0.08, depth - 0.08))
        elif kind == "cross":
            piece.line(complex(x, 0), complex(x + unit, depth), x + unit, complex(x, depth))
        elif kind == "zigzag":
            piece.line(x + 0j, complex(x + unit / 2, depth), x + unit / 2, complex(x + unit, depth))
    if chance.odds(0.3):
        rail = piece.frame.place([depth * 0.55j, complex(piece.width, depth * 0.55)])
        piece.canvas.dashes(rail, piece.style.thin_ink, piece.style.pen, 0.15)


def wardrobe(piece: Piece) -> None:
    chance = piece.canvas.chance
    piece.body(piece.slab())
    if chance.odds(0.5):
        piece.line(piece.depth * 0.5j, complex(piece.width, piece.depth / 2))
        for x in steps(0.1, piece.width - 0.1, 0.14):
            piece.line(complex(x, 0.08), complex(x + chance.uniform(-0.1, 0.1), piece.depth - 0.08))
    else:
        for x in steps(0, piece.width - 0.45, 0.5):
            hinge = complex(x, piece.depth)
            piece.line(hinge, *arc(hinge, 0.45, 0.7, 0, 5)[: chance.choice((1, 6))])


def bath(piece: Piece) -> None:
    piece.body(piece.slab())
    if piece.canvas.chance.odds(0.5):
        piece.part(oval(piece.centre, piece.width / 2 - 0.07, piece.depth / 2 - 0.07))
    else:
        piece.part(piece.slab(0.07))
    piece.part(oval(complex(0.25, piece.depth / 2), 0.03, 0.03, 6))


def toilet(piece: Piece) -> None:
    piece.body(oval(piece.centre + 0.08j, piece.width * 0.42, piece.depth * 0.38))
    piece.body(box(0, 0, piece.width, 0.18))


def stairs(piece: Piece) -> None:
    chance = piece.canvas.chance
    if chance.odds(0.2):
        radius = piece.depth / 2
        piece.body(oval(piece.centre, radius, radius))
        for angle in steps(0, math.tau, 0.45):
            piece.line(piece.centre, piece.centre + radius * turn(angle))
        return
    piece.body(piece.slab())
    for x in steps(0, piece.width, chance.uniform(0.2, 0.3)):
        piece.line(complex(x, 0), complex(x, piece.depth))
    if chance.odds(0.6):
        piece.line(piece.depth * 0.5j, complex(piece.width, piece.depth / 2))


def plant(piece: Piece) -> None:
    chance = piece.canvas.chance
    reach = min(piece.width, piece.depth) / 2
    leaves = [reach * chance.uniform(0.45, 1) * turn(a) for a in steps(0, math.tau, 0.22)]
    piece.body([piece.centre + leaf for leaf in leaves])
    for leaf in leaves[::2]:
        piece.line(piece.centre, piece.centre + leaf)


def car(piece: Piece) -> None:
    across, down = piece.width / 2, piece.depth / 2
    squared = [p / abs(p.real**4 + p.imag**4) ** 0.25 for p in arc(0, 1, 0, math.tau, 24)]
    for size in (1, 0.8, 0.55):
        shell = [complex(p.real * across * size**0.5, p.imag * down * size) for p in squared]
        piece.body([piece.centre + p for p in shell])


def block(piece: Piece) -> None:
    """A shelf, a machine or a counter: an outline, often with its name."""
    chance, style = piece.canvas.chance, piece.style
    rounded = chance.odds(0.1)
    piece.body(oval(piece.centre, piece.width / 2, piece.depth / 2) if rounded else piece.slab())
    if chance.odds(0.45):
        height = min(0.45 * piece.depth, piece.width / 4, 0.5)
        centre = piece.frame.at(piece.centre.real, piece.centre.imag)
        angle = -math.atan2(piece.frame.along.imag, piece.frame.along.real)
        piece.canvas.text(word(chance)[:6], centre, height, style.ink, style.font, angle)


@dataclass(frozen=True)
class Design:
    draw: Callable[[Piece], None]
    width: tuple[float, float]
    depth: tuple[float, float]
    against_wall: float
    weight: float


DESIGNS = (
    Design(bed, (0.9, 1.9), (1.9, 2.1), 1, 2),
    Design(sofa, (0.8, 2.5), (0.75, 0.95), 0.55, 2.5),
    Design(table, (1.3, 2.6), (1.4, 1.8), 0.1, 2),
    Design(units, (0.6, 4), (0.45, 0.68), 0.9, 6),
    Design(wardrobe, (0.9, 2.8), (0.5, 0.65), 1, 1.5),
    Design(bath, (0.5, 1.8), (0.45, 0.85), 1, 2),
    Design(toilet, (0.38, 0.5), (0.55, 0.72), 1, 1.5),
    Design(stairs, (1.6, 3.6), (0.8, 2), 0.85, 1.3),
    Design(plant, (0.5, 1), (0.5, 1), 0.6, 0.6),
    Design(car, (1.7, 1.9), (4, 4.6), 0.5, 0.5),
    Design(block, (0.45, 2.5), (0.35, 1.1), 0.6, 3),
)
SHELF = Design(block, (1.2, 6), (0.5, 1.8), 0.2, 1)


def overlap(first: Shape, second: Shape) -> bool:
    a, b = (np.array([(p.real, p.imag) for p in s], np.float32) for s in (first, second))
    return bool(cv2.intersectConvexConvex(a, b)[0] > 0.01)


def find_place(
    canvas: Canvas, room: Room, design: Design, size: complex, inset: float
) -> Frame | None:
    chance = canvas.chance
    for _ in range(6):
        a, b = chance.choice(edges(room.corners))
        along, slack = (b - a) / abs(b - a), abs(b - a) - size.real - 2 * inset
        x = inset + slack * chance.choice((0, 1, chance.random()))
        frame = Frame(a + along * complex(x, inset), along)
        if not chance.odds(design.against_wall):
            along *= turn(chance.uniform(0, 1.5) if chance.odds(0.12) else 0)
            frame = Frame(room.somewhere(chance) - along * size / 2, along)
        footprint = frame.place(box(0, 0, size.real, size.imag))
        if room.holds(footprint) and not any(overlap(footprint, other) for other in room.taken):
            room.taken.append(footprint)
            return frame
    return None


def furnish(canvas: Canvas, style: Style, room: Room, shop: bool) -> None:
    chance = canvas.chance
    count = min(30, (3 + room.area / 3) * style.furnishing * chance.uniform(0.3, 1.6))
    shelf_colour = chance.vivid()
    for _ in range(chance.randint(6, 30) if shop else round(count)):
        design = chance.choices(DESIGNS, [d.weight for d in DESIGNS])[0]
        if shop and chance.odds(0.8):
            design = SHELF
        size = complex(chance.uniform(*design.width), chance.uniform(*design.depth))
        frame = find_place(canvas, room, design, size, style.inner_thickness / 2)
        if frame is None:
            continue
        colour = style.paper if style.furniture_fill == "paper" else None
        if style.furniture_fill == "colour":
            colour = shelf_colour if shop else chance.colour((0, 0.6), (0.4, 1))
        design.draw(Piece(canvas, style, frame, size.real, size.imag, colour))
