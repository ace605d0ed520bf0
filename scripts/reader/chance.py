"""Seeded random choices, in the terms that the generators use."""

import colorsys
import math
import random

Colour = tuple[int, int, int]


def grey(level: float) -> Colour:
    return (int(level), int(level), int(level))


def blend(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (int(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return (red, green, blue)


class Chance(random.Random):
    def odds(self, probability: float) -> bool:
        return self.random() < probability

    def spread(self, low: float, high: float) -> float:
        """Uniform in the logarithm: each doubling is as likely as the next."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def weighted(self, **weights: float) -> str:
        return self.choices(list(weights), list(weights.values()))[0]

    def sign(self) -> int:
        return self.choice((-1, 1))

    def colour(self, saturation: tuple[float, float], value: tuple[float, float]) -> Colour:
        parts = colorsys.hsv_to_rgb(self.random(), self.uniform(*saturation), self.uniform(*value))
        return (int(parts[0] * 255), int(parts[1] * 255), int(parts[2] * 255))

    def pale(self) -> Colour:
        return self.colour((0.03, 0.35), (0.85, 1.0))

    def vivid(self) -> Colour:
        return self.colour((0.45, 1.0), (0.55, 1.0))
