"""Each path at one size and at ten times that: none may grow much faster than its input."""

from collections.abc import Callable
from pathlib import Path

import inputs
from timing import PIXROUTE, heading, peak_megabytes, process_ms, row

SIDES = (1280, 4096)
OPTIONS = (
    "",
    "--moves 4",
    "--planner dijkstra",
    "--planner dijkstra --moves 4",
    "--planner any-angle",
    "--margin 0",
    "--margin 10",
    "--margin centre",
    "--smooth none",
    "--width 12",
    "--width 40",
    "--spacing 5",
    "--block 300,0,310,9999",
)


def time_growth(
    name: str, draw: Callable[[int], inputs.Pixels], choices: tuple[str, ...], folder: Path
) -> None:
    pictures = [inputs.saved(draw(side), folder / f"{name}{side}.png") for side in SIDES]
    for options in choices:
        commands: list[list[str | Path]] = []
        for side, picture in zip(SIDES, pictures, strict=True):
            goal = f"{side - 25},{side - 25}"
            question = (
                ["distance"]
                if options == "distance"
                else ["route", "--from", "25,25", *options.split()]
            )
            commands.append([PIXROUTE, *question, picture, "--to", goal, "-o", folder / "out.png"])
        small, large = (process_ms(command, 2) for command in commands)
        row(
            name,
            f"`{options}`" if options else "",
            small,
            large,
            large / small,
            peak_megabytes(commands[1]),
        )


def growth(folder: Path) -> None:
    heading(
        "Growth, from 1.6 to 16.8 megapixels",
        "Floor",
        "Options",
        "Small, ms",
        "Large, ms",
        "Ratio",
        "Peak MB",
    )
    time_growth("rooms", inputs.rooms, (*OPTIONS, "distance"), folder)
    for name, draw in (("maze", inputs.maze), ("specks", inputs.specks)):
        time_growth(name, draw, ("", "--moves 4", "--planner any-angle", "distance"), folder)
