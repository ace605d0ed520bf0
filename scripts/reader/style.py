"""The habits of one draughtsman: what stays the same across a drawing."""

from canvas import fonts
from chance import Chance, blend, grey


class Style:
    def __init__(self, chance: Chance) -> None:
        self.family = chance.weighted(listing=31, sheet=41, rendered=12, sign=6, cad=4, sketch=6)
        self.paper = grey(255) if chance.odds(0.8) else chance.colour((0, 0.18), (0.85, 1))
        self.ink = grey(chance.uniform(0, 70))
        if chance.odds(0.08):
            self.ink = chance.colour((0.5, 1), (0.3, 0.7))
        self.pen = chance.choice((1, 1, 1, 2, 2, 3))
        self.thin_ink = blend(self.ink, self.paper, chance.choice((0, 0, 0, 0, 0.25, 0.5, 0.68)))
        self.font = chance.randrange(len(fonts()))
        self.text_height = chance.spread(0.13, 0.45)
        self.text_angle = chance.choice((0, 0, 0, 1.5708, -1.5708, 3.1416))
        self.choose_walls(chance)
        self.choose_openings(chance)
        self.choose_contents(chance)
        if self.family == "sign":
            self.wall_colour = self.ink = grey(chance.uniform(0, 90))  # its colours are its arrows
        if self.family == "cad":
            self.thin_ink, self.door_ink, self.window_ink = (chance.vivid() for _ in range(3))

    def choose_walls(self, chance: Chance) -> None:
        self.inner_thickness = chance.spread(0.06, 0.2)
        self.outer_thickness = min(0.55, self.inner_thickness * chance.spread(1, 4))
        self.wall_colour = self.ink
        if chance.odds(0.25):
            self.wall_colour = grey(chance.uniform(70, 170))
        elif chance.odds(0.27):
            self.wall_colour = chance.colour((0.5, 1), (0.25, 0.9))
        self.outer_fill = self.inner_fill = "solid"
        self.wall_outlined = chance.odds(0.25)
        self.wall_pen = max(min(2, self.pen), chance.choice((1, 2, 2, 3)))
        if self.family in ("sheet", "cad"):
            self.outer_fill = chance.weighted(hollow=4, hatched=4, crossed=1, layered=3, shaded=1.5)
            self.inner_fill = chance.weighted(hollow=5, hatched=2.5, shaded=1, solid=1.5)
            self.inner_thickness = max(self.inner_thickness, 0.075)
            self.outer_thickness = max(self.outer_thickness, chance.uniform(0.13, 0.3))
        elif self.family == "sketch":
            self.inner_thickness = self.outer_thickness = chance.spread(0.02, 0.08)
            self.wall_colour, self.wall_outlined = self.ink, False
        elif chance.odds(0.1):
            self.inner_fill = "hollow"
        elif self.family == "rendered" and chance.odds(0.15):
            self.wall_colour, self.paper = grey(255), chance.colour((0.1, 0.5), (0.6, 0.95))

    def choose_openings(self, chance: Chance) -> None:
        self.door = chance.weighted(arc=62, ajar=13, triangle=8, leaf=5, gap=7, slab=5)
        if self.family in ("sign", "sketch") and chance.odds(0.6):
            self.door = chance.choice(("gap", "leaf"))
        self.threshold = chance.weighted(none=44, one=16, both=30, slab=10)
        self.leaf = chance.weighted(line=6, thick=2, hollow=2)
        self.dashed_swing = chance.odds(0.1)
        self.filled_swing = chance.odds(0.1)
        self.door_frames = chance.odds(0.25)
        self.door_ink = self.thin_ink if chance.odds(0.7) else self.ink
        self.window_ink = self.ink if chance.odds(0.5) else self.thin_ink
        if chance.odds(0.08):
            self.window_ink = self.door_ink = blend(self.ink, self.paper, 0.8)
        self.window_lines = chance.choice(
            ((-1, 1), (-1, 0, 1), (-1, 0, 1), (-1, -0.25, 0.25, 1), (-0.3, 0.3), (0,), (-1, -0.4))
        )
        self.window_colour = self.paper if chance.odds(0.8) else chance.pale()

    def choose_contents(self, chance: Chance) -> None:
        rendered = self.family == "rendered"
        self.floors = "textured" if rendered else chance.weighted(bare=13, one=3, each=4)
        self.floor_colour = chance.pale() if chance.odds(0.6) else grey(chance.uniform(190, 240))
        self.furnishing = 1.0 if rendered else chance.choice((0.2, 0.4, 0.7, 1.0))
        self.furniture_fill = "colour" if rendered else chance.weighted(none=4, paper=5, colour=1)
        self.clutter = chance.uniform(0, 1 if self.family in ("sheet", "cad") else 0.25)
