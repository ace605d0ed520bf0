"""Seeded inputs of any size."""

import random
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from timing import ROOT

Pixels = NDArray[np.uint8]


def rooms(side: int, seed: int = 1) -> Pixels:
    """A floor of rooms 128 px wide, with a door in most walls and a box in each room."""
    chance, floor = random.Random(seed), np.full((side, side), 255, np.uint8)
    for top in range(0, side, 128):
        for left in range(0, side, 128):
            floor[top : top + 6, left : left + 128] = floor[top : top + 128, left : left + 6] = 0
            door = chance.randint(12, 90)
            if chance.random() < 0.85 or left == 0:
                floor[top : top + 6, left + door : left + door + 28] = 255 * (top > 0)
            floor[top + door : top + door + 28, left : left + 6] = 255 * (left > 0)
            x, y = left + chance.randint(40, 70), top + chance.randint(40, 70)
            floor[y : y + chance.randint(10, 28), x : x + chance.randint(10, 28)] = 0
    return floor


def maze(side: int, seed: int = 1) -> Pixels:
    """A perfect maze with walls and corridors of one pixel."""
    chance, floor = random.Random(seed), np.zeros((side, side), np.uint8)
    cells, trail = floor.data, [(1, 1)]
    cells[1, 1] = 255
    while trail:
        x, y = trail[-1]
        around = ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
        fresh = [(a, b) for a, b in around if 0 < a < side and 0 < b < side and not cells[b, a]]
        if fresh:
            a, b = chance.choice(fresh)
            cells[b, a] = cells[(y + b) // 2, (x + a) // 2] = 255
            trail.append((a, b))
        else:
            trail.pop()
    return floor


def specks(side: int, seed: int = 1) -> Pixels:
    """What a threshold makes of a noisy photo: one pixel in eight is blocked."""
    floor = (np.random.default_rng(seed).random((side, side)) > 0.125).astype(np.uint8) * np.uint8(
        255
    )
    floor[:30, :30] = floor[-30:, -30:] = 255
    return floor


def saved(picture: Pixels, path: Path) -> Path:
    cv2.imwrite(str(path), picture)
    return path


def saved_as_map(floor: Pixels, path: Path) -> Path:
    letters = np.where(floor > 127, ord("."), ord("@")).astype(np.uint8)
    header = f"type octile\nheight {floor.shape[0]}\nwidth {floor.shape[1]}\nmap\n"
    path.write_bytes(header.encode() + b"\n".join(line.tobytes() for line in letters) + b"\n")
    return path


def sample_at(name: str, megapixels: float, folder: Path) -> tuple[Path, float]:
    """One of the samples at another size, and by how much it was enlarged."""
    picture = np.asarray(cv2.imread(str(ROOT / "samples" / name)), np.uint8)
    zoom = (megapixels * 1e6 / picture.shape[0] / picture.shape[1]) ** 0.5
    sampling = cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA
    resized = np.asarray(cv2.resize(picture, None, None, zoom, zoom, sampling), np.uint8)
    return saved(resized, folder / f"{megapixels}-{name}"), zoom
