"""Walls with their doors and windows, in the many ways that they are drawn."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from canvas import Canvas, Frame, Label, Pixels, arc, box, steps, turn
from chance import blend
from layout import Wall
from style import Style

# The network answers for 2x2 pixels, so thinner labels would have holes.
THINNEST_WALL_LABEL = 2.6
THINNEST_DOOR_LABEL = 5.0


@dataclass
class Opening:
    # door, window, passage (too wide to be a doorway) or bricked (a swing drawn at a solid wall)
    kind: str
    frame: Frame
    width: float
    half: float  # half of the wall's thickness

    def area(self, depth: float) -> list[complex]:
        return self.frame.place(box(0, -depth, self.width, depth))


@dataclass
class BuiltWall:
    wall: Wall
    half: float
    openings: list[Opening]

    def area(self, least_half: float = 0) -> list[complex]:
        half = max(self.half, least_half)
        return self.wall.frame.place(box(-half, -half, self.wall.length + half, half))


def choose_openings(canvas: Canvas, wall: Wall, half: float, corner: float) -> list[Opening]:
    chance = canvas.chance
    wanted: list[tuple[str, float]] = []
    door = chance.uniform(0.62, 1.0) if chance.odds(0.87) else chance.uniform(1.15, 1.8)
    if wall.indoor_sides == 2:
        if chance.odds(0.07) and wall.length > 1.8:
            wanted = [("passage", chance.uniform(1.2, max(1.3, wall.length - 0.5)))]
        elif chance.odds(0.62):
            door = min(door, max(0.6, wall.length - 2 * corner))
            wanted = [("door", door)] * (2 if chance.odds(0.1) else 1)
    elif wall.indoor_sides == 1:
        count = round(wall.length / 3.5 + chance.uniform(-0.6, 0.7))
        wanted = [("window", chance.spread(0.6, 2.8)) for _ in range(count)]
        if chance.odds(0.06):  # a glazed front or a garage door
            wanted = [("window", wall.length * chance.uniform(0.5, 0.9))]
        if chance.odds(0.75 if len(wall.rooms) == 2 else 0.15):
            wanted.insert(0, ("door", door))
    openings = []
    free = [(corner, wall.length - corner)]
    for kind, width in wanted:
        fitting = [(low, high) for low, high in free if high - low >= width]
        if not fitting:
            continue
        low, high = chance.choice(fitting)
        start = chance.uniform(low, high - width)
        if kind != "window" and chance.odds(0.55):
            start = chance.choice((low, high - width))
        pier = chance.choice((0.03, 0.15, 0.4))
        free.remove((low, high))
        free += [(low, start - pier), (start + width + pier, high)]
        way = chance.sign()
        hinge = wall.frame.at(start if way > 0 else start + width, 0)
        frame = Frame(hinge, wall.frame.along * way, chance.sign())
        openings.append(Opening(kind, frame, width, half))
    return openings


def build_walls(canvas: Canvas, style: Style, walls: list[Wall]) -> list[BuiltWall]:
    chance, built = canvas.chance, []
    for wall in walls:
        thickness = style.outer_thickness
        if wall.indoor_sides == 2:
            if chance.odds(0.17):
                continue  # the two rooms become one of another shape
            if chance.odds(0.88):
                thickness = style.inner_thickness
        elif wall.indoor_sides == 0:
            if all(room.use == "terrace" for room in wall.rooms):
                continue
            thickness = chance.uniform(0.04, 0.14)
        corner = style.inner_thickness / 2 + chance.uniform(0.01, 0.2)
        openings = choose_openings(canvas, wall, thickness / 2, corner)
        fill = style.inner_fill if wall.indoor_sides == 2 else style.outer_fill
        for opening in openings:
            if opening.kind == "door" and fill in ("solid", "hatched") and chance.odds(0.09):
                opening.kind = "bricked"
        for room in wall.rooms:
            room.taken += [o.area(0.95) for o in openings if o.kind != "window"]
        built.append(BuiltWall(wall, thickness / 2, openings))
    return built


def shrunk(mask: Pixels, pixels: int) -> Pixels:
    kernel = np.ones((2 * pixels + 1, 2 * pixels + 1), np.uint8)
    return np.asarray(cv2.erode(mask, kernel), np.uint8)


def rim(mask: Pixels, pen: int) -> Pixels:
    return mask & ~shrunk(mask, pen)


def fill_walls(canvas: Canvas, style: Style, mask: Pixels, fill: str) -> None:
    chance = canvas.chance
    if fill == "solid":
        canvas.paint(mask, style.wall_colour)
        if chance.odds(0.1):
            canvas.mottle(mask, 30, (2, 2))
        if style.wall_outlined:
            canvas.paint(rim(mask, 1), style.ink)
        return
    shade = chance.uniform(0.1, 0.5) if fill == "shaded" else 0
    canvas.paint(mask, blend(style.paper, style.wall_colour, shade))
    slope = math.pi / 4 * chance.sign()
    spacing = chance.spread(0.05, 0.2)
    if fill in ("hatched", "crossed"):
        canvas.hatch(mask, style.ink, spacing, [slope] if fill == "hatched" else [slope, -slope])
    if fill == "layered":
        core = shrunk(mask, max(2, int(style.outer_thickness * canvas.scale / 4)))
        canvas.paint(rim(core, 1), style.ink)
        if chance.odds(0.7):
            layer = core if chance.odds(0.6) else mask & ~core
            canvas.hatch(layer, style.ink, spacing, [1.1, -1.1][: chance.randint(1, 2)])
    canvas.paint(rim(mask, style.wall_pen), style.ink)


def draw_window(canvas: Canvas, style: Style, window: Opening) -> None:
    chance, frame, width = canvas.chance, window.frame, window.width
    half = max(window.half, canvas.pixel)
    canvas.fill(window.area(half), style.window_colour)
    for share in style.window_lines:
        line = [frame.at(0, share * half), frame.at(width, share * half)]
        canvas.line(line, style.window_ink, style.pen)
    panes = chance.choice((1, 1, 2, 3))
    for x in (width * i / panes for i in range(panes + 1)):
        canvas.line([frame.at(x, -half), frame.at(x, half)], style.window_ink, style.pen)
    if chance.odds(0.2):
        sill = box(-0.06, half, width + 0.06, half + chance.uniform(0.05, 0.15))
        canvas.outline(frame.place(sill), style.window_ink, style.pen)


def draw_swing(canvas: Canvas, style: Style, frame: Frame, width: float, symbol: str) -> None:
    chance, ink, pen = canvas.chance, style.door_ink, style.pen
    angle = math.pi / 2 if symbol == "arc" else chance.uniform(0.45, 1.25)
    swing = frame.place(arc(0, width, 0, angle, 1 if symbol == "triangle" else 10))
    if symbol != "leaf":
        if style.filled_swing:
            canvas.fill([frame.origin, *swing], blend(style.paper, style.floor_colour, 0.6))
        if style.dashed_swing:
            canvas.dashes(swing, ink, pen, 0.1)
        else:
            canvas.line(swing, ink, pen)
    leaf = frame.place([p * turn(angle) for p in box(0, -0.05, width, 0)])
    if style.leaf == "thick":
        canvas.fill(leaf, ink)
    elif style.leaf == "hollow":
        canvas.outline(leaf, ink, 1)
    else:
        canvas.line([frame.origin, swing[-1]], ink, pen)


def draw_leaves(canvas: Canvas, style: Style, door: Opening, symbol: str) -> None:
    frame, width, half = door.frame, door.width, door.half
    if symbol == "sliding":
        for start, y in ((0, -0.04), (width * 0.45, 0)):
            panel = box(start, y, start + width * 0.55, y + 0.04)
            canvas.outline(frame.place(panel), style.door_ink, 1)
    elif symbol == "folding":
        for end, way in ((0, 1), (width, -1)):
            fold = [complex(end + way * width * x, y) for x, y in ((0, 0), (0.17, 0.3), (0.34, 0))]
            canvas.line(frame.place(fold), style.door_ink, style.pen)
    elif symbol == "slab":
        canvas.outline(door.area(half * 0.4), style.door_ink, 1)
    elif symbol != "gap":
        y = half * canvas.chance.choice((1, 1, 1, 0))
        leaves = 2 if width > 1.1 or canvas.chance.odds(0.04) else 1
        hinges = (
            Frame(frame.at(0, y), frame.along, frame.side),
            Frame(frame.at(width, y), -frame.along, -frame.side),
        )
        for hinge in hinges[:leaves]:
            draw_swing(canvas, style, hinge, width / leaves, symbol)


def draw_door(canvas: Canvas, style: Style, door: Opening, outer: bool) -> None:
    chance, frame, half = canvas.chance, door.frame, door.half
    symbol = style.door
    if chance.odds(0.15) and not outer:
        symbol = chance.weighted(gap=5, arc=2, sliding=2, folding=1.5, slab=1)
    threshold = style.threshold
    if chance.odds(0.5 if outer else 0.15):
        threshold = chance.choice(("one", "both"))
    if symbol in ("gap", "sliding", "folding", "slab") and (outer or chance.odds(0.8)):
        threshold = "none"
    if threshold == "slab":
        canvas.fill(door.area(half), blend(style.paper, style.ink, chance.uniform(0, 0.2)))
    for y in {"none": (), "one": (half * chance.sign(),)}.get(threshold, (-half, half)):
        canvas.line([frame.at(0, y), frame.at(door.width, y)], style.door_ink, style.pen)
    if style.door_frames:
        for x in (0, door.width - 0.05):
            canvas.outline(frame.place(box(x, -half, x + 0.05, half)), style.door_ink, 1)
    draw_leaves(canvas, style, door, symbol)


def add_piers(canvas: Canvas, built: BuiltWall, mask: Pixels) -> None:
    """Columns, chimney breasts and stubs that stand out of a wall."""
    chance, wall = canvas.chance, built.wall
    if built.openings or not chance.odds(0.2):
        return
    x = chance.uniform(0, wall.length)
    size = (chance.uniform(0.25, 1.2), chance.uniform(0.2, 0.55))
    if chance.odds(0.45):
        size = (2 * min(built.half, 0.07), chance.uniform(0.5, 1.6))
    pier = wall.frame.place(box(x, 0.001, x + size[0], size[1]))
    if wall.rooms[0].holds(pier):
        canvas.mark(pier, 255, mask)
        canvas.mark(pier, Label.WALL)


def draw_walls(canvas: Canvas, style: Style, walls: list[BuiltWall]) -> None:
    chance = canvas.chance
    inner, outer, railings = canvas.blank(), canvas.blank(), canvas.blank()
    for built in walls:
        mask = (railings, outer, inner)[built.wall.indoor_sides]
        canvas.mark(built.area(), 255, mask)
        canvas.mark(built.area(THINNEST_WALL_LABEL * canvas.pixel / 2), Label.WALL)
        add_piers(canvas, built, mask)
    openings = [(opening, built) for built in walls for opening in built.openings]
    for opening, _ in openings:
        for mask in (inner, outer) if opening.kind != "bricked" else ():
            canvas.mark(opening.area(opening.half + canvas.pixel), 0, mask)
    fill_walls(canvas, style, railings, "hollow" if chance.odds(0.8) else style.inner_fill)
    if style.inner_fill == style.outer_fill:
        outer |= inner
    else:
        fill_walls(canvas, style, inner, style.inner_fill)
    fill_walls(canvas, style, outer, style.outer_fill)
    for opening, built in openings:
        depth = max(opening.half + canvas.pixel / 2, THINNEST_DOOR_LABEL * canvas.pixel / 2)
        if opening.kind == "window":
            draw_window(canvas, style, opening)
        elif opening.kind == "bricked":
            draw_leaves(canvas, style, opening, style.door if style.door != "slab" else "arc")
        elif opening.kind == "door":
            draw_door(canvas, style, opening, built.wall.indoor_sides < 2)
            canvas.mark(opening.area(depth), Label.DOORWAY)
        else:
            canvas.mark(opening.area(depth), Label.FLOOR)
            for x in steps(0, opening.width, 0.25) if chance.odds(0.3) else []:
                dash = [opening.frame.at(x, 0), opening.frame.at(x + 0.15, 0)]
                canvas.line(dash, style.thin_ink, style.pen)
