#!/usr/bin/env python3
"""Wins a room of Melting Key by a breadth-first search.

Usage: melting_key.py [LEVEL] >win.plan; shadechase watch win.plan
"""

import json
import subprocess
import sys
from collections import deque
from typing import Any


def position(state: dict[str, Any]) -> str:
    """Returns all that matters about a state, to tell if it is new."""
    parts = ("board", "facing", "length", "moulds")
    return repr([state.get(part) for part in parts])


def search(game: "subprocess.Popen[str]") -> Any:
    """Returns the plan of a win, or None if there is none."""

    def ask(line: str) -> Any:
        """Sends a line, unless it is empty, and reads the next answer."""
        assert game.stdin and game.stdout
        if line:
            print(line, file=game.stdin, flush=True)
        answer = json.loads(game.stdout.readline())
        if "error" in answer:
            sys.exit(answer["error"])
        return answer

    start = ask("")
    ask(":save 1")
    seen = {position(start)}
    waiting = deque([(1, start["legal"])])
    while waiting:
        name, inputs = waiting.popleft()
        for move in inputs:
            if move == "undo":
                continue
            ask(f":load {name}")
            state = ask(move)
            if state["status"] == "won":
                return ask(":plan")["plan"]
            if position(state) not in seen:
                seen.add(position(state))
                ask(f":save {len(seen)}")
                waiting.append((len(seen), state["legal"]))
    return None


def main(level: str = "key/02") -> None:
    with subprocess.Popen(
        ["shadechase", "drive", level],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as game:
        plan = search(game)
    if not plan:
        sys.exit("This room cannot be won.")
    print(plan, end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
