"""One generated floor plan with its true classes."""

import math
from collections.abc import Callable

from annotations import annotate_margin, annotate_rooms
from canvas import Canvas, Frame, Label, box, turn
from chance import Chance, blend, grey
from furniture import furnish
from layout import Room, find_walls, make_layout
from style import Style
from walls import build_walls, draw_walls


def choose_warp(chance: Chance, size: complex, sketch: bool) -> Callable[[complex], complex] | None:
    """Turns, shears or bends the whole drawing: bending gives curved and radial walls."""
    kind = "shaky" if sketch and chance.odds(0.6) else ""
    kind = kind or chance.weighted(upright=75, askew=9, turned=10, bent=6)
    spin = turn(chance.uniform(-0.04, 0.04) if kind == "askew" else chance.uniform(0, math.tau))
    shear, radius = chance.uniform(-0.1, 0.1), size.imag * chance.uniform(0.8, 2) + 3
    phase = chance.uniform(0, 9)

    def warp(p: complex) -> complex:
        if kind == "bent":
            return spin * (radius + size.imag / 2 - p.imag) * turn(p.real / radius)
        if kind == "shaky":
            return p + 0.07 * complex(math.sin(p.imag * 1.3 + phase), math.sin(p.real * 1.1))
        return spin * (p + shear * p.imag * (kind == "turned"))

    return None if kind == "upright" else warp


def lay_floor(canvas: Canvas, style: Style, room: Room) -> None:
    chance = canvas.chance
    canvas.mark(room.corners, Label.OUTSIDE if room.use == "terrace" else Label.FLOOR)
    colour = style.paper if style.floors == "bare" else style.floor_colour
    if style.floors in ("each", "textured") and chance.odds(0.75):
        colour = chance.pale() if chance.odds(0.7) else chance.colour((0.2, 0.7), (0.55, 0.95))
    if room.use != "room" and chance.odds(0.3):
        colour = grey(chance.uniform(160, 235))
    canvas.fill(room.corners, colour)
    textured = style.floors == "textured"
    tiled = chance.odds(0.6 if textured or room.use != "room" else 0.08)
    if textured or tiled or (style.floors == "one" and chance.odds(0.3)):
        mask = canvas.blank()
        canvas.mark(room.corners, 255, mask)
        if textured or not tiled:
            grain = chance.choice(((2, 2), (40, 3), (3, 40), (12, 12)))
            canvas.mottle(mask, chance.uniform(3, 15), grain)
        if tiled:
            angle = chance.choice((0, math.pi / 2, math.pi / 4))
            angles = [angle, angle + math.pi / 2][: chance.choice((1, 2, 2))]
            grout = blend(colour, style.ink, chance.uniform(0.15, 0.5 if textured else 0.9))
            spacing = chance.spread(0.12, 0.7 if len(angles) == 2 else 0.2)
            canvas.hatch(mask, grout, spacing, angles)
    if room.use == "terrace":
        canvas.outline(room.corners, style.thin_ink, style.pen)
    elif textured and chance.odds(0.3):
        rug = Frame(room.centre, 1).place(box(-1.1, -0.8, 1.1, 0.8))
        if room.holds(rug):
            canvas.fill(rug, blend(colour, chance.pale(), 0.7))


def draw_floor_plan(chance: Chance) -> Canvas:
    style = Style(chance)
    pixels_per_metre = chance.spread(21, 44) if chance.odds(0.68) else chance.spread(9, 80)
    reach = min(30, max(7, chance.uniform(300, 460) / pixels_per_metre))
    size = complex(reach, reach * chance.uniform(0.6, 0.95))
    shop = chance.odds(0.08)
    style.pen = min(style.pen, max(1, round(pixels_per_metre / 11)))
    rooms = make_layout(
        chance,
        size.real,
        size.imag,
        300 if shop else chance.spread(9, 34) * (4 if chance.odds(0.08) else 1),
    )
    if shop and chance.odds(0.5):
        rooms = [Room(box(0, 0, size.real, size.imag))]
    margins = [chance.choice((-0.5, 0.3, 0.3, 0.8, 1.5, 2.5, 4, 6)) for _ in range(4)]
    extent = box(-margins[0], -margins[1], size.real + margins[2], size.imag + margins[3])
    warp = choose_warp(chance, size, style.family == "sketch")
    canvas = Canvas(chance, [*extent, extent[0]], pixels_per_metre, style.paper, warp)
    annotate_margin(canvas, style, size)
    for room in rooms:
        lay_floor(canvas, style, room)
    walls = build_walls(canvas, style, find_walls(rooms))
    for room in rooms:
        if room.use == "room":
            furnish(canvas, style, room, shop)
    draw_walls(canvas, style, walls)
    annotate_rooms(canvas, style, rooms)
    return canvas
