"""Times pixroute beside its peers, and prints Markdown tables."""

import argparse
import tempfile
from pathlib import Path

import growth
import searches
import whole_jobs
from timing import ROOT

PARTS = ("search", "long", "job", "questions", "growth")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--warthog", type=Path, help="the warthog program, for its JPS2")
    parser.add_argument(
        "--shared",
        type=Path,
        default=ROOT.parent / "shared",
        help="the corpus and the usual script",
    )
    options = parser.parse_args()
    parts = options.only or PARTS
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "search" in parts:
            scenarios = sorted(options.shared.glob("corpus/grids/*/*.scen"))
            searches.many_searches(
                scenarios or [searches.own_scenario(folder, 1024, 2000)], options.warthog
            )
        if "long" in parts:
            searches.one_long_search(folder, options.warthog)
        if "job" in parts:
            whole_jobs.against_the_script(folder, options.shared)
        if "questions" in parts:
            whole_jobs.other_questions(folder)
        if "growth" in parts:
            growth.growth(folder)


if __name__ == "__main__":
    main()
