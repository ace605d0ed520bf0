"""The page's server: how long a dragged point waits for its new route."""

import http.client
import json
import statistics
import subprocess
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from timing import PIXROUTE, milliseconds

DRAG_STEPS = 40


def ask_route(server: http.client.HTTPConnection, prefix: str, start: str, goal: str) -> None:
    job = {"command": "route", "options": [["from", start], ["to", goal]]}
    server.request("POST", f"{prefix}job.json", json.dumps(job).encode())
    answer = json.load(server.getresponse())
    if answer["status"] != "ok":
        raise RuntimeError(answer["message"])


def drag_ms(picture: Path, start: str, goal: str) -> float:
    """The median over a drag of the goal, once the first route has read the picture."""
    command: list[str | Path] = [PIXROUTE, "ui", picture, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        try:
            assert program.stdout
            address = urlsplit(program.stdout.readline().strip())
            ask = partial(
                ask_route, http.client.HTTPConnection(address.netloc), address.path, start
            )
            ask(goal)
            x, y = map(int, goal.split(","))
            return statistics.median(
                milliseconds(partial(ask, f"{x},{y + step}")) for step in range(1, DRAG_STEPS)
            )
        finally:
            program.terminate()
