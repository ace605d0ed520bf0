"""The search alone, against warthog's JPS2, libtcod and scikit-image."""

import math
from pathlib import Path

import inputs
import numpy as np
from skimage.graph import route_through_array
from timing import (
    PIXROUTE,
    ROOT,
    fastest,
    geometric_mean,
    heading,
    milliseconds,
    output_of,
    process_ms,
    row,
)

SEARCH_BENCH = ROOT / "build/scripts/benchmarks/search-bench"
SLOW_PEER_SEARCHES = 12


def library_us(planner: str, grid: Path, pairs: Path, stride: int = 1) -> float:
    """For each search, with the set-up and all caching shared out among them."""
    set_up, searching, count = map(
        float, output_of([SEARCH_BENCH, planner, grid, pairs, str(stride)]).split()
    )
    return 1000 * (searching + (0 if planner == "libtcod" else set_up)) / count


def warthog_command(warthog: Path, grid: Path, scenario: Path) -> list[str | Path]:
    return [warthog, "--alg", "jps2", "--scen", scenario, "--map", grid]


def warthog_us(warthog: Path, grid: Path, scenario: Path) -> float:
    """By its own clock, which leaves its set-up out."""
    header, *lines = (
        line.split("\t")
        for line in output_of(warthog_command(warthog, grid, scenario)).splitlines()
    )
    column = header.index("nanos" if "nanos" in header else "time")
    return sum(float(line[column]) for line in lines) / len(lines) / 1000


def scikit_image_us(grid: Path, pairs: list[list[int]]) -> float:
    lines = grid.read_text().splitlines()[4:]
    costs = np.array([[1.0 if letter in ".GS" else -1.0 for letter in line] for line in lines])
    total = milliseconds(
        lambda: [route_through_array(costs, (b, a), (d, c)) for a, b, c, d in pairs]
    )
    return 1000 * total / len(pairs)


def time_map(scenario: Path, warthog: Path | None) -> list[float]:
    grid = scenario.with_suffix("")
    pairs = [
        [int(n) for n in line.split()[-5:-1]]
        for line in scenario.read_text().splitlines()[1:]
        if line
    ]
    stride = max(1, len(pairs) // SLOW_PEER_SEARCHES)
    ours = fastest(lambda: library_us("astar", grid, scenario))
    any_angle = fastest(lambda: library_us("any-angle", grid, scenario), 2)
    jps2 = fastest(lambda: warthog_us(warthog, grid, scenario), 2) if warthog else math.nan
    libtcod = library_us("libtcod", grid, scenario, stride)
    return [
        ours,
        jps2 / ours,
        libtcod / ours,
        scikit_image_us(grid, pairs[::stride]) / ours,
        any_angle / jps2,
    ]


def own_scenario(folder: Path, side: int, count: int) -> Path:
    """With one pair, from corner to corner."""
    floor = inputs.rooms(side)
    grid = inputs.saved_as_map(floor, folder / f"rooms{side}.map")
    chance = np.random.default_rng(1)
    ends = [[20, 20, side - 20, side - 20]] + [
        list(chance.integers(0, side // 128, 4) * 128 + 20) for _ in range(count - 1)
    ]
    lines = ["\t".join(map(str, [0, grid.name, side, side, *pair, 0])) for pair in ends]
    scenario = grid.with_suffix(".map.scen")
    scenario.write_text("\n".join(["version 1", *lines, ""]))
    return scenario


def many_searches(scenarios: list[Path], warthog: Path | None) -> None:
    heading(
        "Many searches on one map",
        "Map",
        "Ours, µs each",
        "JPS2 / ours",
        "libtcod / ours",
        "scikit-image / ours",
        "Our any-angle / JPS2",
    )
    table = []
    for scenario in scenarios:
        table.append(time_map(scenario, warthog))
        row(scenario.name.removesuffix(".map.scen"), *table[-1])
    row("**Geometric mean**", *(geometric_mean(column) for column in zip(*table, strict=True)))


def one_long_search(folder: Path, warthog: Path | None) -> None:
    scenario = own_scenario(folder, 4096, 1)
    grid = scenario.with_suffix("")
    ours = fastest(lambda: library_us("astar", grid, scenario), 9) / 1000
    any_angle = fastest(lambda: library_us("any-angle", grid, scenario), 9) / 1000
    process = process_ms([PIXROUTE, "batch", grid, scenario, "--jobs", "1"])
    peer = process_ms(warthog_command(warthog, grid, scenario)) if warthog else math.nan
    heading("One long search on 4096x4096", "Measure", "ms", "Ratio")
    row("Set-up and A* search", ours, "")
    row("Set-up and any-angle search, and its ratio to that", any_angle, any_angle / ours)
    row("Our process, from the `.map` file", process, "")
    row("JPS2's process, and its ratio to ours", peer, peer / process)
