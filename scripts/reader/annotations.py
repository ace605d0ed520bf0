"""Ink that is not there in the building: names, dimensions, axes, arrows and signs."""

import math
import string

from canvas import Canvas, Frame, box, oval, steps, turn
from chance import Chance, blend, grey
from layout import Room
from style import Style

NAMES = (
    "Bedroom", "Kitchen", "Living Room", "Hall", "Bath", "WC", "Office", "Store", "Dining",
    "Reception", "Closet", "Garage", "Lobby", "Utility", "Study", "Entry", "Balcony", "Lift",
)  # fmt: skip


def word(chance: Chance) -> str:
    kind = chance.weighted(name=4, capitals=4, initials=4, number=1, chinese=1.2)
    if kind == "initials":
        return "".join(chance.choices(string.ascii_uppercase, k=chance.randint(1, 3)))
    if kind == "number":
        return str(chance.randint(1, 400))
    if kind == "chinese":
        return "".join(chr(chance.randint(0x4E00, 0x6E00)) for _ in range(chance.randint(1, 4)))
    return chance.choice(NAMES).upper() if kind == "capitals" else chance.choice(NAMES)


def measure(chance: Chance) -> str:
    a, b = chance.randint(1, 19), chance.randint(0, 9)
    return chance.choice((f"{a}.{b}0", f"{a}.{b} m2", f"{a}'{b} x {b}'{a}", f"({a}.{b}m x {b}m)"))


def name_room(canvas: Canvas, style: Style, room: Room) -> None:
    chance = canvas.chance
    centre = room.centre if chance.odds(0.6) else room.somewhere(chance)
    height = style.text_height * min(1, 0.45 + room.area / 12)
    lines = [word(chance)] + [measure(chance) for _ in range(chance.choice((0, 0, 1, 2)))]
    for i, text in enumerate(lines):
        place = centre + 1.45j * height * (i - len(lines) / 2 + 0.5) * turn(-style.text_angle)
        canvas.text(text, place, height, style.ink, style.font, style.text_angle)


def arrowhead(canvas: Canvas, tip: complex, along: complex, size: float, style: Style) -> None:
    head = [0, complex(-size, size * 0.5), complex(-size, -size * 0.5)]
    canvas.fill(Frame(tip, along).place(head), style.ink)


def dimension(canvas: Canvas, style: Style, start: complex, end: complex) -> None:
    chance, length = canvas.chance, abs(end - start)
    frame = Frame(start, (end - start) / length)
    canvas.line([start, end], style.thin_ink, chance.choice((1, style.pen)))
    ticks = sorted([0, length, *(chance.uniform(0, length) for _ in range(int(length / 3)))])
    angle = -math.atan2(frame.along.imag, frame.along.real)
    for x, after in zip(ticks, [*ticks[1:], length], strict=True):
        canvas.line([frame.at(x, -0.15), frame.at(x, 0.15)], style.thin_ink, 1)
        canvas.line([frame.at(x - 0.06, 0.06), frame.at(x + 0.06, -0.06)], style.ink, 2)
        if after - x > 0.5:
            place = frame.at((x + after) / 2, -0.17)
            canvas.text(f"{after - x:.2f}", place, 0.2, style.ink, style.font, angle)


def measure_room(canvas: Canvas, style: Style, room: Room, arrows_only: bool) -> None:
    for axis in (1 + 0j, 1j):
        low, high = room.span(axis)
        across = (room.somewhere(canvas.chance) / axis).imag
        start, end = axis * complex(low + 0.08, across), axis * complex(high - 0.08, across)
        if arrows_only:
            arrowhead(canvas, start, -axis, 0.18, style)
            arrowhead(canvas, end, axis, 0.18, style)
        elif abs(end - start) > 0.5 and canvas.chance.odds(0.7):
            dimension(canvas, style, start, end)


def stray_mark(canvas: Canvas, style: Style, place: complex) -> None:
    chance, ink = canvas.chance, style.thin_ink
    along = chance.choice((1, 1j, 1, 1j, turn(chance.uniform(0, math.pi))))
    frame, length = Frame(place, along), chance.spread(1, 9)
    kind = chance.weighted(
        axis=4, overhead=2, circle=1, note=4, duct=1.5, leader=1.2, level=1, chain=1
    )
    if kind == "axis":
        ends = [frame.at(-length, 0), frame.at(length, 0)]
        canvas.dashes(ends, ink, chance.choice((1, style.pen)), chance.spread(0.12, 0.7))
    elif kind == "overhead":
        shape = frame.place(box(0, 0, chance.uniform(0.6, 3), chance.uniform(0.4, 2)))
        canvas.dashes([*shape, shape[0]], ink, style.pen, chance.spread(0.1, 0.3))
    elif kind == "circle":
        radius = chance.spread(0.12, 0.75)
        canvas.line(oval(place, radius, radius), ink, 1)
        canvas.text(measure(chance)[:4], place, radius * 0.45, style.ink, style.font)
    elif kind == "note":
        text = " ".join(chance.choice((word, measure))(chance) for _ in range(chance.randint(1, 3)))
        angle = chance.choice((0, 0, math.pi / 2))
        canvas.text(text, place, chance.spread(0.1, 0.28), style.ink, style.font, angle)
    elif kind == "duct":
        bore, dash = chance.uniform(0.05, 0.11), chance.uniform(0.2, 0.9)
        solid = chance.odds(0.3)
        for y in (0, bore, 2 * bore):
            run = [frame.at(-length / 2, y), frame.at(y, y), frame.at(y, length / 3)]
            if solid and y != bore:
                canvas.line(run, ink, style.pen)
            else:
                canvas.dashes(run, ink, style.pen, dash * chance.uniform(0.3, 1.4))
        canvas.line(oval(frame.at(-length / 2, bore), 2 * bore, 2 * bore), ink, style.pen)
    elif kind == "chain":
        dimension(canvas, style, frame.at(-length, 0), frame.at(length, 0))
    elif kind == "leader":
        canvas.line([place, place + turn(chance.uniform(0, math.tau)) * length / 2], ink, 1)
        arrowhead(canvas, place, along, 0.15, style)
    else:
        canvas.outline(frame.place(box(0, 0, 0.15, 0.15)), ink, style.pen)


def escape_signs(canvas: Canvas, rooms: list[Room]) -> None:
    """The green arrows and square pictograms of an evacuation plan."""
    chance = canvas.chance
    green, red = (0, chance.randint(130, 190), 70), (chance.randint(200, 255), 20, 30)
    pen, dashed = max(2, int(chance.uniform(0.04, 0.14) * canvas.scale)), chance.odds(0.3)
    for room in rooms:
        start = room.somewhere(chance)
        along = chance.choice((1, -1, 1j, -1j))
        bend = start + along * chance.uniform(0.8, 4)
        onward = along * 1j * chance.sign()
        tip = bend + onward * chance.uniform(0.4, 4)
        if dashed:
            canvas.dashes([start, bend, tip], green, pen, 0.5)
        else:
            canvas.line([start, bend, tip], green, pen)
        canvas.fill(Frame(tip, onward).place([0.3, -0.1 + 0.2j, -0.1 - 0.2j]), green)
        for _ in range(chance.randint(0, 2)):
            frame, size = Frame(room.somewhere(chance), 1), chance.uniform(0.2, 0.45)
            canvas.fill(frame.place(box(-size, -size, size, size)), chance.choice((green, red)))
            canvas.text(word(chance)[0], frame.origin, size * 1.2, grey(255), 0)


def annotate_rooms(canvas: Canvas, style: Style, rooms: list[Room]) -> None:
    chance = canvas.chance
    named, arrows, measured = chance.odds(0.85), chance.odds(0.15), chance.odds(style.clutter)
    for room in rooms:
        if named and chance.odds(0.85):
            name_room(canvas, style, room)
        if (measured or arrows) and chance.odds(0.7):
            measure_room(canvas, style, room, not measured)
        for _ in range(int(style.clutter * chance.uniform(0, 2.5 + room.area / 10))):
            stray_mark(canvas, style, room.somewhere(chance))
    if style.family == "sign":
        escape_signs(canvas, rooms)
    if chance.odds(0.06):
        faint = blend(style.paper, style.ink, chance.uniform(0.15, 0.4))
        canvas.text(word(chance), chance.choice(rooms).centre, 1.1, faint, 0, chance.random())


def annotate_margin(canvas: Canvas, style: Style, size: complex) -> None:
    """Dimension chains, titles and a compass, round the building."""
    chance, corners = canvas.chance, box(0, 0, size.real, size.imag)
    chained = chance.odds(0.15 + style.clutter * 0.7)
    for a, b in zip(corners, [*corners[1:], corners[0]], strict=True):
        frame, length = Frame(a, (b - a) / abs(b - a)), abs(b - a)
        for y in steps(chance.uniform(0.7, 1.4), chance.uniform(1, 3), 0.55) if chained else []:
            dimension(canvas, style, frame.at(0, -y), frame.at(length, -y))
        place = frame.at(chance.uniform(0, length), -chance.uniform(1, 2.5))
        kind = chance.weighted(nothing=4, title=3, compass=0.7, stray=2, site=1.5)
        if kind == "title":
            text = f"{word(chance)} {word(chance)} {measure(chance)}"
            angle = -math.atan2(frame.along.imag, frame.along.real)
            canvas.text(text, place, chance.spread(0.2, 0.8), style.ink, style.font, angle)
        elif kind == "compass":
            star = [place + (0.8, 0.2)[i % 2] * turn(i * math.pi / 4) for i in range(8)]
            canvas.fill(star, style.ink)
            canvas.line(oval(place, 0.55, 0.55), style.ink, style.pen)
        elif kind == "stray":
            stray_mark(canvas, style, place)
        elif kind == "site":
            y = chance.uniform(1, 3)
            plot = [
                frame.at(-9, -y),
                frame.at(chance.uniform(0, length + 9), -y * chance.choice((1, 1, 2))),
            ]
            canvas.line([*plot, plot[1] - 9j * frame.along], style.thin_ink, style.pen)
