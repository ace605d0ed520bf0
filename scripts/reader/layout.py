"""Rooms and the walls between them, from random splits of a convex outline."""

import math
from dataclasses import dataclass, field

from canvas import Frame, Shape, arc, box, turn
from chance import Chance

NEAR = 1e-6


def dot(a: complex, b: complex) -> float:
    return (a.conjugate() * b).real


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag


def edges(shape: Shape) -> list[tuple[complex, complex]]:
    return list(zip(shape, [*shape[1:], shape[0]], strict=True))


@dataclass(eq=False)
class Room:
    corners: list[complex]
    use: str = "room"  # room, balcony or terrace
    taken: list[list[complex]] = field(default_factory=list)

    @property
    def centre(self) -> complex:
        return sum(self.corners) / len(self.corners)

    @property
    def area(self) -> float:
        return sum(cross(a, b) for a, b in edges(self.corners)) / 2

    def span(self, direction: complex) -> tuple[float, float]:
        reaches = [dot(direction, p) for p in self.corners]
        return min(reaches), max(reaches)

    def holds(self, shape: Shape) -> bool:
        return all(cross(b - a, p - a) >= 0 for a, b in edges(self.corners) for p in shape)

    def somewhere(self, chance: Chance) -> complex:
        a, b = chance.choice(edges(self.corners))
        return self.centre + (a + (b - a) * chance.random() - self.centre) * chance.uniform(0, 0.85)


@dataclass
class Wall:
    """A stretch with the same rooms on either side. The first room lies at positive y."""

    frame: Frame
    length: float
    rooms: list[Room]

    @property
    def indoor_sides(self) -> int:
        return sum(room.use == "room" for room in self.rooms)


def clipped(corners: Shape, normal: complex, reach: float) -> list[complex]:
    kept = []
    for a, b in edges(corners):
        before, after = dot(normal, a) - reach, dot(normal, b) - reach
        if before <= NEAR:
            kept.append(a)
        if min(before, after) < -NEAR and max(before, after) > NEAR:
            kept.append(a + (b - a) * before / (before - after))
    return kept


def divide(room: Room, normal: complex, reach: float) -> list[Room]:
    return [Room(clipped(room.corners, side * normal, side * reach)) for side in (1, -1)]


def split(chance: Chance, room: Room, size: float, slant: float, depth: int = 0) -> list[Room]:
    spans = {axis: room.span(axis) for axis in (1 + 0j, 1j)}
    short, long = sorted(spans, key=lambda axis: spans[axis][1] - spans[axis][0])
    breadth = spans[short][1] - spans[short][0]
    if room.area < size * chance.spread(0.22, 2.4) and (depth > 1 or room.area < 12):
        return [room]
    normal = long if chance.odds(0.8) or breadth < 2.6 else short
    if chance.odds(slant):
        normal *= turn(chance.choice((math.pi / 4, chance.uniform(0.15, 0.8))) * chance.sign())
    low, high = room.span(normal)
    if high - low < 2.2:
        return [room]
    if high - low > 6 and chance.odds(0.4):
        reach = chance.uniform(low + 2.2, high - 3.6)
        near, rest = divide(room, normal, reach)
        corridor, far = divide(rest, normal, reach + chance.uniform(0.95, 1.8))
        sides = [r for part in (near, far) for r in split(chance, part, size, slant, depth + 1)]
        return sides + (split(chance, corridor, size, 0, 2) if chance.odds(0.4) else [corridor])
    edge = min(0.7 if chance.odds(0.12) else max(1.1, (high - low) * 0.22), (high - low) / 2)
    parts = divide(room, normal, chance.uniform(low + edge, high - edge))
    return [r for part in parts for r in split(chance, part, size, slant, depth + 1)]


def outline(chance: Chance, width: float, height: float) -> list[complex]:
    centre = complex(width, height) / 2
    if chance.odds(0.07):
        return arc(centre, min(width, height) * 0.6, 0, math.tau, chance.choice((8, 14, 22)))[:-1]
    corners = box(0, 0, width, height)
    while chance.odds(0.18):
        normal = turn(chance.uniform(0, math.tau))
        corners = clipped(corners, normal, Room(corners).span(normal)[1] - chance.uniform(1, 2.5))
    return corners


def find_walls(rooms: list[Room]) -> list[Wall]:
    points = [p for room in rooms for p in room.corners]
    walls: dict[tuple[int, int], Wall] = {}
    for room in rooms:
        for a, b in edges(room.corners):
            along = (b - a) / abs(b - a)
            local = ((p - a) / along for p in points)
            on_line = {round(p.real, 4) for p in local if abs(p.imag) < 1e-4}
            cuts = sorted(x for x in on_line if -1e-3 < x < abs(b - a) + 1e-3)
            for start, end in zip(cuts, cuts[1:], strict=False):
                middle = (a + along * (start + end) / 2) * 50
                key = (round(middle.real), round(middle.imag))
                wall = Wall(Frame(a + along * start, along), end - start, [])
                walls.setdefault(key, wall).rooms.append(room)
    return [wall for wall in walls.values() if wall.length > 0.04 and len(wall.rooms) <= 2]


def make_layout(chance: Chance, width: float, height: float, room_size: float) -> list[Room]:
    slant = chance.choice((0, 0, 0, 0, 0.04, 0.15))
    rooms = split(chance, Room(outline(chance, width, height)), room_size, slant)
    rooms = [room for room in rooms if len(room.corners) > 2 and room.area > 0.05]
    outer = [wall.rooms[0] for wall in find_walls(rooms) if len(wall.rooms) == 1]
    for room in chance.sample(outer, min(len(rooms) // 3, len(outer), chance.randint(0, 5))):
        fate = chance.weighted(removed=5, balcony=2, terrace=1.5)
        if fate != "removed":
            room.use = fate
        elif room in rooms:
            rooms.remove(room)
    return rooms
