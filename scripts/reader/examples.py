"""Training examples: a seed gives one drawing, worn as real pictures are, and its answers.

Run alone, it writes a few for inspection: examples.py FOLDER [COUNT]
"""

import math
import sys
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import cv2
import numpy as np
from canvas import OVERSAMPLING, Label, Pixels
from chance import Chance
from floor_plan import draw_floor_plan
from other_pictures import draw_game, draw_maze, draw_shapes
from street_map import draw_streets

USUAL_PIXELS_PER_METRE = 30


class Kind(IntEnum):
    PLAN = 0
    MAZE = 1
    GAME = 2
    STREETS = 3


@dataclass
class Example:
    picture: Pixels  # brightness and colourfulness
    labels: Pixels  # half the picture's size
    kind: Kind
    zoom: float  # log2 of the scale over the usual one


def reduce(picture: Pixels, factor: int) -> Pixels:
    size = (picture.shape[1] // factor, picture.shape[0] // factor)
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def reduce_labels(labels: Pixels) -> Pixels:
    """Thin classes get a head start, so that no wall falls between two answers."""
    weights = {Label.WALL: 2, Label.DOORWAY: 1.8, Label.ROAD: 1.5}
    shares = [
        reduce((labels == label).view(np.uint8) * np.uint8(100), 2 * OVERSAMPLING)
        * float(weights.get(label, 1))
        for label in Label
        if label != Label.UNKNOWN
    ]
    return np.argmax(shares, 0).astype(np.uint8)


def wear(chance: Chance, drawing: Pixels) -> Pixels:
    """Printing, scanning, photographing and compression."""
    noise = np.random.default_rng(chance.getrandbits(32))
    if chance.odds(0.12):
        drawing = np.asarray(cv2.erode(drawing, np.ones((2, 2), np.uint8)), np.uint8)
    picture = reduce(drawing, OVERSAMPLING).astype(np.float32)
    height, width = picture.shape[:2]
    if chance.odds(0.4):
        blurred = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.35, 0.95))
        picture += (blurred - picture) * (-0.8 if chance.odds(0.2) else 1)
    if chance.odds(0.2):
        light = noise.uniform(chance.uniform(0.6, 0.95), 1, (3, 3)).astype(np.float32)
        picture *= cv2.resize(light, (width, height), interpolation=cv2.INTER_CUBIC)[..., None]
    if chance.odds(0.3):
        picture += noise.standard_normal((height, width, 1), np.float32) * chance.spread(1.5, 10)
    worn = np.clip(picture, 0, 255).astype(np.uint8)
    if chance.odds(0.4):
        _, packed = cv2.imencode(".jpg", worn, (cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 90)))
        worn = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR), np.uint8)
    return worn


def features(picture: Pixels) -> Pixels:
    """Hue means nothing on a plan, so the network never sees it. src/read/features.c agrees."""
    red, green, blue = cv2.split(picture)
    colourfulness = cv2.max(cv2.max(red, green), blue) - cv2.min(cv2.min(red, green), blue)
    return np.dstack((cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), colourfulness))


def make_example(seed: int) -> Example:
    chance = Chance(seed)
    subject = chance.weighted(plan=83, maze=5, shapes=1.5, streets=8, game=2.5)
    draw, kind = {
        "plan": (draw_floor_plan, Kind.PLAN),
        "maze": (draw_maze, Kind.MAZE),
        "streets": (draw_streets, Kind.STREETS),
        "shapes": (draw_shapes, Kind.MAZE),
        "game": (draw_game, Kind.GAME),
    }[subject]
    canvas = draw(chance)
    labels = reduce_labels(canvas.labels)
    if kind in (Kind.MAZE, Kind.GAME):
        labels[:] = Label.UNKNOWN
    zoom = math.log2(1 / canvas.pixel / USUAL_PIXELS_PER_METRE)
    return Example(features(wear(chance, canvas.picture)), labels, kind, zoom)


def main() -> None:
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(int(sys.argv[2]) if len(sys.argv) > 2 else 20):
        example = make_example(seed)
        cv2.imwrite(str(folder / f"{seed:03}.png"), example.picture[..., 0])
        cv2.imwrite(str(folder / f"{seed:03}-labels.png"), example.labels * np.uint8(50))


if __name__ == "__main__":
    main()
