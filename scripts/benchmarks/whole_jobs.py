"""Whole commands, against the usual script and against each other."""

import math
import sys
from pathlib import Path

import cv2
import inputs
import numpy as np
from page import drag_ms
from skimage.graph import MCP_Geometric
from timing import (
    PIXROUTE,
    Command,
    fastest,
    geometric_mean,
    heading,
    milliseconds,
    output_of,
    peak_megabytes,
    process_ms,
    row,
    stage_ms,
)

SAMPLES = {
    "flat.png": ((330, 200), (940, 640)),
    "photo.jpg": ((250, 680), (1000, 350)),
    "warehouse.png": ((150, 200), (1260, 560)),
    "streets.png": ((40, 524), (950, 155)),
    "maze.png": ((64, 80), (864, 590)),
}


def sample_job(name: str, megapixels: float, folder: Path) -> tuple[Path, str, str]:
    picture, zoom = inputs.sample_at(name, megapixels, folder)
    start, goal = (f"{round(x * zoom)},{round(y * zoom)}" for x, y in SAMPLES[name])
    return picture, start, goal


def route_command(picture: Path, start: str, goal: str, folder: Path) -> Command:
    return [PIXROUTE, "route", picture, "--from", start, "--to", goal, "-o", folder / "out.png"]


def corpus_jobs(shared: Path) -> list[tuple[Path, str, str]]:
    """Every sixth case, with its first pair."""
    jobs = []
    for pairs in sorted(shared.glob("corpus/cases/*/pairs.csv"))[::6]:
        a, b, c, d, _ = pairs.read_text().splitlines()[1].split(",")
        jobs.append((next(pairs.parent.glob("picture.*")), f"{a},{b}", f"{c},{d}"))
    return jobs


def against_the_script(folder: Path, shared: Path) -> None:
    script = shared / "tools/usual_script.py"
    jobs = [sample_job(name, size, folder) for name in SAMPLES for size in (0.25, 1, 4, 12)]
    heading(
        "The whole job",
        "Picture",
        "Megapixels",
        "Ours, ms",
        "Script / ours",
        "Reading, % of script",
        "Peak MB",
        "Allowed MB",
    )
    ratios = []
    for picture, start, goal in jobs + corpus_jobs(shared):
        megapixels = np.asarray(cv2.imread(str(picture), cv2.IMREAD_GRAYSCALE)).size / 1e6
        if megapixels < 0.24:
            continue
        command = route_command(picture, start, goal, folder)
        ours, usual = process_ms(command, 5), math.nan
        if script.exists():
            usual = process_ms(
                [sys.executable, script, picture, start, goal, folder / "usual.png"],
                2 if megapixels < 3 else 1,
            )
        ratios.append(usual / ours)
        name = picture.parent.name if picture.stem == "picture" else picture.name.split("-", 1)[1]
        row(
            name,
            megapixels,
            ours,
            usual / ours,
            100 * stage_ms(command, "read") / usual,
            peak_megabytes(command),
            100 + 8 * megapixels,
        )
    row("**Geometric mean**", "", "", geometric_mean(ratios), "", "", "")


def floor_points(floor: inputs.Pixels, count: int) -> list[str]:
    """In the largest connected part, clear of its walls."""
    _, parts = cv2.connectedComponents(cv2.erode(floor, np.ones((9, 9), np.uint8)), connectivity=4)
    places = np.argwhere(parts == 1 + np.bincount(np.ravel(parts))[1:].argmax())
    return [f"{x},{y}" for y, x in np.random.default_rng(1).choice(places, count)]


def other_questions(folder: Path) -> None:
    picture, start, goal = sample_job("warehouse.png", 4, folder)
    route = route_command(picture, start, goal, folder)
    output_of([PIXROUTE, "mask", picture, "-o", folder / "mask.png"])
    floor = np.asarray(cv2.imread(str(folder / "mask.png"), cv2.IMREAD_GRAYSCALE), np.uint8)
    points = floor_points(floor, 4000)
    (folder / "stops.csv").write_text("\n".join(["x,y", *points[:200]]))
    (folder / "pairs.csv").write_text(
        "\n".join(map(",".join, zip(points[::2], points[1::2], strict=True)))
    )
    heading("Other questions, on a 4 megapixel plan", "Measure", "ms", "Ratio")
    one = process_ms(route)
    row("One route", one, "")
    drag = drag_ms(picture, start, goal)
    row("A new route after a drag in the page, and its ratio to that", drag, drag / one)
    ends = f"{start},{goal}".split(",")
    example = process_ms([PIXROUTE.with_name("route-example"), picture, *ends, folder / "out.png"])
    row("The library's example program, and its ratio to that", example, example / one)
    tour = process_ms([*route, "--stops", folder / "stops.csv", "--order", "best"])
    row("200 stops in the best order, and its ratio to that", tour, tour / one)
    x, y = map(int, start.split(","))
    field = stage_ms(
        [PIXROUTE, "distance", folder / "mask.png", "--read", "mask", "--to", start],
        "prepare",
        "search",
    )
    costs = np.where(floor > 127, 1.0, -1.0)
    peer = fastest(lambda: milliseconds(lambda: MCP_Geometric(costs).find_costs([(y, x)])), 2)
    row("The distance field", field, "")
    row("`MCP_Geometric` on the same mask, and its ratio to that", peer, peer / field)
    single, both = (
        process_ms([PIXROUTE, "batch", picture, folder / "pairs.csv", "--jobs", jobs])
        for jobs in "12"
    )
    row("`batch` of 2,000 smoothed routes, `--jobs 1`", single, "")
    row("With `--jobs 2`, and how many times as fast", both, single / both)
