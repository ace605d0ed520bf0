"""Running programs, and printing what they took."""

import json
import math
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PIXROUTE = ROOT / "build/pixroute"
Command = Sequence[str | Path]


def output_of(command: Command) -> str:
    """Exit status 1 is an answer too: no route, or a limit passed."""
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1):
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return done.stdout


def fastest(measure: Callable[[], float], repeats: int = 3) -> float:
    """Other work on the machine only ever adds time."""
    return min(measure() for _ in range(repeats))


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def process_ms(command: Command, repeats: int = 3) -> float:
    return fastest(lambda: milliseconds(lambda: output_of(command)), repeats)


def peak_megabytes(command: Command) -> float:
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=False)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def answer_of(command: Command) -> dict[str, Any]:
    answer: dict[str, Any] = json.loads(output_of([*command, "--json"]))
    return answer


def stage_ms(command: Command, *stages: str) -> float:
    def once() -> float:
        timing = answer_of(command)["timing_ms"]
        return float(sum(timing.get(stage, 0) for stage in stages))

    return fastest(once)


def geometric_mean(values: Sequence[float]) -> float:
    return math.exp(sum(map(math.log, values)) / len(values))


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: str | float) -> None:
    def shown(cell: str | float) -> str:
        if isinstance(cell, str):
            return cell
        return (
            "-" if math.isnan(cell) else f"{cell:,.{0 if cell >= 100 else 1 if cell >= 3 else 2}f}"
        )

    print("| " + " | ".join(map(shown, cells)) + " |", flush=True)
