"""A street map with its roads, which labels and pins lie across."""

import math
from dataclasses import dataclass

from annotations import word
from canvas import Canvas, Frame, Label, box, fonts, oval, steps, turn
from chance import Chance, Colour, blend, grey
from other_pictures import SIZE, anywhere, patch, sheet

MAIN_ROAD_COLOURS = (
    (250, 245, 170),
    (252, 210, 150),
    (255, 190, 70),
    (235, 145, 155),
    (250, 225, 110),
)
AREA_COLOURS = ((170, 210, 225), (195, 230, 180), (180, 205, 130), (235, 215, 230), (240, 220, 215))


@dataclass
class Road:
    line: list[complex]
    colour: Colour
    pen: int


def wander(chance: Chance, start: complex, heading: complex, strides: int) -> list[complex]:
    line, bend = [start], chance.gauss(0, 0.1) if chance.odds(0.35) else 0
    for _ in range(strides):
        bend += chance.gauss(0, 0.06) if bend else 0
        heading *= turn(bend)
        line.append(line[-1] + heading * 16)
    return line


def lay_out_roads(chance: Chance, along: complex, spacing: float, minor: Colour) -> list[Road]:
    pen = min(28, max(5, spacing * chance.uniform(0.12, 0.5)))
    mains = [
        blend(minor, chance.choice(MAIN_ROAD_COLOURS), chance.choice((0, 0.7, 1, 1)))
        for _ in range(2)
    ]
    roads = []
    for axis in (along, along * 1j):
        for shift in steps(-SIZE * 0.7, SIZE * 0.7, spacing):
            is_main = chance.odds(0.25)
            offset = complex(
                -280 if is_main else -chance.uniform(-60, 300), shift + chance.gauss(0, spacing / 6)
            )
            heading = axis * turn(chance.gauss(0, 0.4) if chance.odds(0.15) else 0)
            line = wander(
                chance,
                complex(SIZE, SIZE) / 2 + axis * offset,
                heading,
                40 if is_main else chance.randint(10, 40),
            )
            width = pen * (chance.spread(0.9, 2.6) if is_main else chance.choice((0.6, 1, 1, 1)))
            roads.append(Road(line, chance.choice(mains) if is_main else minor, int(width)))
    return sorted(roads, key=lambda road: road.pen)


def cover_land(canvas: Canvas, land: Colour, along: complex, spacing: float) -> None:
    chance = canvas.chance
    contrast = chance.spread(0.12, 1) * (0.25 if max(land) < 128 else 1)
    for _ in range(chance.randint(2, 25)):
        colour = blend(land, chance.choice(AREA_COLOURS), contrast)
        canvas.fill(patch(chance, chance.spread(20, 130), along), colour)
    house = blend(land, (130, 120, 110), chance.uniform(0.05, 0.35))
    for _ in range(chance.choice((0, 100, 500, 900))):
        shape = patch(chance, spacing * chance.spread(0.1, 0.6), along)
        canvas.fill(shape, house)
        canvas.outline(shape, blend(house, grey(90), 0.25), 1)
    for _ in range(chance.choice((0, 6, 15, 50))):
        line = wander(chance, anywhere(chance), along * chance.choice((1, 1j, 0.7 + 0.7j)), 14)
        kind = chance.weighted(path=12, railway=3, river=1)
        if kind == "river":
            canvas.line(line, blend(land, AREA_COLOURS[0], contrast), chance.randint(10, 60))
        elif kind == "railway":
            canvas.line(line, blend(land, grey(90), chance.uniform(0.3, 1)), chance.randint(2, 8))
        else:
            canvas.dashes(
                line, blend(land, (200, 110, 100), contrast * 0.7), 2, chance.uniform(3, 8)
            )


def add_labels(canvas: Canvas, roads: list[Road], dark: bool) -> None:
    chance = canvas.chance
    font, height = chance.randrange(len(fonts())), chance.spread(6, 18)
    ink, halo = (grey(200), grey(20)) if dark else (grey(chance.uniform(20, 130)), grey(255))
    for _ in range(chance.randint(2, 50)):
        line = chance.choice(roads).line
        at = chance.randrange(1, len(line))
        place, run = line[at], line[at] - line[at - 1]
        kind = chance.weighted(street=5, place=3, pin=2, shield=0.5)
        if kind != "street" and chance.odds(0.6):
            place = anywhere(chance)
        if kind == "pin":
            radius = height * chance.uniform(0.5, 1.1)
            canvas.fill(oval(place, radius + 1, radius + 1), halo)
            canvas.fill(oval(place, radius, radius), chance.vivid())
            canvas.text(word(chance)[0], place, radius, halo, font)
        elif kind == "shield":
            canvas.fill(Frame(place, height).place(box(-1.2, -0.7, 1.2, 0.7)), chance.vivid())
            canvas.text(str(chance.randint(1, 99)), place, height, ink, font)
        else:
            angle = -math.atan2(run.imag, run.real) if kind == "street" else 0
            text = f"{word(chance)} {word(chance)}"
            canvas.text(text, place, height, halo, font, angle, chance.choice((1, 5, 7, 9)))
            colour = ink if chance.odds(0.75) else chance.colour((0.5, 1), (0.4, 0.8))
            canvas.text(text, place, height, colour, font, angle)


def add_panel(canvas: Canvas, dark: bool) -> None:
    """The part of a screenshot that is the app, not the map."""
    chance, top = canvas.chance, canvas.chance.uniform(0.55, 0.9) * SIZE
    canvas.fill(box(0, top, SIZE, SIZE), grey(35 if dark else 255))
    canvas.mark(box(0, top, SIZE, SIZE), Label.OUTSIDE)
    for y in steps(top + 14, SIZE, chance.uniform(20, 45)):
        place = complex(chance.uniform(40, 200), y)
        canvas.text(word(chance), place, chance.uniform(7, 14), grey(200 if dark else 60), 0)


def draw_streets(chance: Chance) -> Canvas:
    dark = chance.odds(0.15)
    land = (
        chance.colour((0, 0.25), (0.05, 0.25)) if dark else chance.colour((0, 0.08), (0.82, 0.96))
    )
    minor = blend(land, grey(255), chance.uniform(0.12, 0.35)) if dark else grey(255)
    if not dark and chance.odds(0.12):
        minor = blend(land, (120, 135, 155), chance.uniform(0.25, 0.5))
    canvas = sheet(chance, land, 0, 0)
    along, spacing = turn(chance.choice((0, chance.uniform(0, 1.5)))), chance.spread(16, 130)
    cover_land(canvas, land, along, spacing)
    roads = lay_out_roads(chance, along, spacing, minor)
    casing = chance.uniform(0, 0.4)
    for road in roads:
        canvas.line(road.line, blend(blend(land, road.colour, 0.4), grey(60), casing), road.pen + 3)
    for road in roads:
        canvas.line(road.line, blend(road.colour, minor, 0.6 * dark), road.pen)
        canvas.mark_line(road.line, Label.ROAD, road.pen)
    add_labels(canvas, roads, dark)
    if chance.odds(0.2):
        add_panel(canvas, dark)
    return canvas
