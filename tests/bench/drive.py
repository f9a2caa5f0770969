#!/usr/bin/env python3
"""Times a step of `drive`, and the same client's round trip through cat.

The client sends a line, reads one, and parses it as JSON. It sends a level's
demo to the game, one input at a time, and sends cat the answers that it got.
"""

import json
import statistics
import subprocess
import sys
import time

PROGRAM = sys.argv[1]
GAMES = ("shade", "bullets", "lava", "key", "pegs")
ROUNDS = 3
STEPS = 500  # at least, in a round
TARGET = 3


def printed(*words):
    return subprocess.check_output([PROGRAM, *words], text=True).splitlines()


def start(*words):
    return subprocess.Popen(
        words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def exchange(process, lines):
    """Returns the seconds for each line, and the answers."""
    answers = []
    began = time.perf_counter()
    for line in lines:
        process.stdin.write(line)
        process.stdin.flush()
        answers.append(process.stdout.readline())
        json.loads(answers[-1])
    return (time.perf_counter() - began) / len(lines), answers


def measure(level):
    """Returns the least seconds for a step, and for a trip through cat."""
    trace = printed("run", "--trace", "--events", level)[1:]
    demo = [json.loads(state)["input"] + "\n" for state in trace]
    lines = (demo + [":restart\n"]) * (STEPS // len(demo) + 1)
    steps, trips = [], []
    with start(PROGRAM, "drive", level) as game, start("cat") as cat:
        game.stdout.readline()
        for _ in range(ROUNDS):
            seconds, answers = exchange(game, lines)
            steps.append(seconds)
            trips.append(exchange(cat, answers)[0])
    return min(steps), min(trips)


print("drive: microseconds a step and through cat, in each game's levels")
for name in GAMES:
    levels = [line.split()[0] for line in printed("list", name)]
    times = {level: measure(level) for level in levels}
    ratios = {level: step / trip for level, (step, trip) in times.items()}
    worst = max(ratios, key=ratios.get)
    step, trip = (statistics.median(t) * 1e6 for t in zip(*times.values()))
    print(
        f"  {name:8} median {step:5.1f} and {trip:5.1f};",
        f"worst ratio {ratios[worst]:.2f} in {worst} (target {TARGET})",
        "MISSED" * (ratios[worst] > TARGET),
    )
