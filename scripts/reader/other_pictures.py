"""Mazes, game maps and bare masks: pictures that the network must only tell from floor plans."""

import math

from canvas import Canvas, box, oval, steps, subdivided, turn
from chance import Chance, Colour, blend, grey

SIZE = 400.0  # these are drawn at one pixel to the metre


def sheet(chance: Chance, paper: Colour, margin: float, distortion: float) -> Canvas:
    spin = turn(chance.uniform(-0.5, 0.5) if distortion else 0)
    canvas = Canvas(chance, box(-margin, -margin, SIZE + margin, SIZE + margin), 1, paper)
    if distortion:
        middle = complex(SIZE, SIZE) / 2
        canvas.lens = lambda p: middle + spin * (p - middle) / (1 + distortion * p.real / SIZE)
    return canvas


def carve(chance: Chance, count: int) -> set[tuple[complex, complex]]:
    """The passages of a perfect maze, as pairs of neighbouring cells."""
    seen, trail, passages = {0j}, [0j], set()
    while trail:
        around = [trail[-1] + step for step in (1, -1, 1j, -1j)]
        fresh = [c for c in around if c not in seen and 0 <= c.real < count and 0 <= c.imag < count]
        if not fresh:
            trail.pop()
            continue
        cell = chance.choice(fresh)
        passages |= {(trail[-1], cell), (cell, trail[-1])}
        seen.add(cell)
        trail.append(cell)
    return passages


def draw_maze(chance: Chance) -> Canvas:
    paper = grey(255) if chance.odds(0.6) else chance.colour((0, 0.3), (0.65, 1))
    ink = grey(chance.uniform(0, 60)) if chance.odds(0.75) else chance.colour((0.4, 1), (0.2, 0.7))
    canvas = sheet(chance, paper, chance.uniform(0, 50), chance.choice((0, 0, chance.random() / 2)))
    count = round(chance.spread(4, 90))
    cell = SIZE / count
    pen = max(1, int(cell * 2 * chance.spread(0.04, 0.55)))
    lattice = chance.weighted(square=7, slanted=1, round=1, organic=1)
    as_tracks, loops = chance.odds(0.2), chance.choice((0, 0, 0.15))

    def place(p: complex) -> complex:
        if lattice == "round":
            angle = p.real / count * math.tau
            return complex(SIZE, SIZE) / 2 + (p.imag + count / 4) * cell * 0.4 * turn(angle)
        if lattice == "organic":
            return (p + 0.4 * complex(math.sin(p.imag * 1.7), math.sin(p.real * 1.9))) * cell
        return (p + (lattice == "slanted") * abs(p.imag % 2 - 1) * 0.5) * cell

    passages = carve(chance, count)
    for here in (complex(x, y) for x in range(-1, count) for y in range(-1, count)):
        for step in (1, 1j):
            joined = (here, here + step) in passages or chance.odds(loops)
            ends = [here + step, here + 1 + 1j]
            if as_tracks:
                ends = [here + 0.5 + 0.5j, here + step + 0.5 + 0.5j]
            if joined == as_tracks and min(ends[0].real, ends[0].imag) >= 0:
                line = subdivided(ends, 0.3) if lattice in ("round", "organic") else ends
                canvas.line([place(p) for p in line], ink, pen)
    for _ in range(chance.choice((0, 2))):
        centre = place(complex(chance.randrange(count) + 0.5, chance.randrange(count) + 0.5))
        mark = oval(centre, cell * 0.3, cell * 0.3, chance.choice((3, 4, 16)))
        canvas.fill(mark, chance.vivid() if chance.odds(0.8) else ink)
    return canvas


def anywhere(chance: Chance) -> complex:
    return complex(chance.uniform(0, SIZE), chance.uniform(0, SIZE))


def patch(chance: Chance, size: float, along: complex) -> list[complex]:
    centre = anywhere(chance)
    if chance.odds(0.3):
        return [centre + size * chance.uniform(0.5, 1) * turn(a) for a in steps(0, math.tau, 0.8)]
    return [centre + along * p for p in box(0, 0, size, size * chance.spread(0.3, 3))]


def draw_game(chance: Chance) -> Canvas:
    """A level seen from above: areas of floor joined by passages, in a void."""
    void, ground = (chance.colour((0, 0.6), (0.05, 1)) for _ in range(2))
    canvas = sheet(chance, chance.choice((void, grey(0), grey(255))), 20, 0)
    shapes = [patch(chance, chance.spread(20, 70), 1) for _ in range(chance.randint(8, 30))]
    edge, pen = grey(chance.uniform(0, 255)), int(chance.spread(12, 50))
    for colour, extra in ((edge, chance.choice((1, 4))), (ground, 0)):
        for shape, other in zip(shapes, shapes[1:], strict=False):
            a, b = shape[0], other[0]
            if abs(a - b) < 220:
                canvas.line([a, complex(a.real, b.imag), b], colour, pen + extra)
            canvas.fill(shape, colour)
            canvas.outline(shape, colour, extra + 1)
    for _ in range(chance.randint(0, 40)):
        crate = patch(chance, chance.spread(4, 22), turn(chance.choice((0, chance.random()))))
        canvas.fill(crate, blend(ground, chance.choice((edge, void)), chance.uniform(0.2, 0.9)))
        canvas.outline(crate, edge, 1)
    if chance.odds(0.4):
        canvas.mottle(canvas.blank() + 255, chance.uniform(4, 20), (4, 4))
    return canvas


def draw_shapes(chance: Chance) -> Canvas:
    """A bare mask, as a program or a student draws one: boxes, discs and lines."""
    canvas = sheet(chance, grey(255), 0, 0)
    ink, pen = grey(0), int(chance.spread(2, 40))
    for _ in range(int(chance.spread(2, 60))):
        start, kind = anywhere(chance), chance.weighted(box=4, disc=1, wall=3, slant=1)
        if kind == "box":
            canvas.fill(patch(chance, chance.spread(4, 70), 1), ink)
        elif kind == "disc":
            radius = chance.spread(4, 45)
            canvas.fill(oval(start, radius, radius), ink)
        else:
            along = (
                turn(chance.uniform(0, 7)) if kind == "slant" else chance.choice((1, -1, 1j, -1j))
            )
            canvas.line([start, start + along * chance.uniform(40, 400)], ink, pen)
    return canvas
