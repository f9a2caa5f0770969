#!/usr/bin/env python3
"""Wins a level of Return Bullets by reacting to each state.

Usage: return_bullets.py [LEVEL] >win.plan; shadechase watch win.plan
"""

import json
import subprocess
import sys
from typing import Any

SHIP_Y = 100  # the ship's height on the field, where y grows downward
NEAR = 18  # the ring returns a bullet that comes within 20 of the ship


def choose(state: dict[str, Any]) -> str:
    """Fires all the time, and raises the ring when a bullet is near."""
    for bullet in state["bullets"]:
        across, down = bullet["x"] - state["x"], bullet["y"] - SHIP_Y
        near = across**2 + down**2 < NEAR**2
        if bullet["owner"] == "enemy" and near and state["cooldown"] == 0:
            return "fire+reflect"
    return "fire"


def main(level: str = "bullets/01") -> None:
    with subprocess.Popen(
        ["shadechase", "drive", level],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as game:
        assert game.stdin and game.stdout
        state = json.loads(game.stdout.readline())
        while state["status"] == "playing":
            print(choose(state), file=game.stdin, flush=True)
            state = json.loads(game.stdout.readline())
        print(":plan", file=game.stdin, flush=True)
        print(json.loads(game.stdout.readline())["plan"], end="")
    if state["status"] != "won":
        sys.exit("The ship was lost.")


if __name__ == "__main__":
    main(*sys.argv[1:])
