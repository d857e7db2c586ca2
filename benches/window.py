#!/usr/bin/python3
"""Measure the release build's window beside GNOME Nibbles, and print each figure with its target.

Every figure comes from outside the program, through xprobe or wlprobe. It takes about twenty
minutes, on a machine that is doing nothing else. The exit status is 1 if a target is missed.
`make bench` builds what it needs.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", BENCHES.parent / "target")) / "release"
COIL = str(RELEASE / "coil")
NIBBLES = ["/usr/games/gnome-nibbles", "--start", "-p", "1", "-n", "4", "--mute"]
NIBBLES_LEVEL = "/usr/share/gnome-nibbles/levels/level001.gnl"
# With wrapping edges, one key press keeps a run going for as long as it is watched.
CLASSIC = [COIL, "--mode", "classic", "--edges", "wrap", "--seed", "1"]
# These turn and eat as well. A round of the match outlasts the measurement on each board.
SNAKES = {
    "one snake": "--mode classic --autopilot",
    "five snakes": "--rivals 4 --strength medium --edges wrap --foods 5 --autopilot",
}
DEFAULT_BOARD = "20x16"
BOARDS = ["10x9", DEFAULT_BOARD, "92x66"]
# The size, the scale, and the most memory as a share of Nibbles'.
WINDOWS = [("1000x800", 1, 0.5), ("1900x1050", 1, 1.0), ("3840x2160", 2, 1.0)]
CLASSIC_STEP_MS = 130
# One frame at 60 a second, and the time to draw the next: the same allowance as for a gap.
NEXT_FRAME_MS = 20
KEY_PRESSES = 7

Figures = dict[str, float]
Options = argparse.Namespace


@dataclass(frozen=True)
class Row:
    name: str
    figure: float
    target: str
    is_met: bool
    detail: str = ""


def at_most(name: str, figure: float, limit: float, detail: str = "") -> Row:
    return Row(name, figure, f"≤ {limit}", figure <= limit, detail)


def probe(
    command: list[str],
    keys: str = "",
    settle: float = 1,
    seconds: float = 4,
    size: str = "1000x800",
) -> Figures:
    options = ["--size", size, "--keys", keys, "--settle", str(settle), "--seconds", str(seconds)]
    return run_probe("xprobe", options, command)


def run_probe(name: str, options: list[str], command: list[str]) -> Figures:
    ran = subprocess.run(
        [BENCHES / name, *options, "--", *command], capture_output=True, text=True, check=False
    )
    if ran.returncode != 0:
        sys.exit(f"{name} failed on {command}:\n{ran.stderr}")
    report = next(line for line in reversed(ran.stdout.splitlines()) if line.startswith("{"))
    # With no frames there are no figures for a frame, and those then meet no target.
    return {
        name: float("nan" if value is None else value) for name, value in json.loads(report).items()
    }


def medians(rounds: int, *probes: Callable[[], Figures]) -> list[Figures]:
    """The probes take turns, so that a slow spell of the machine falls on all of them."""
    results = [[run() for run in probes] for _ in range(rounds)]
    return [
        {name: statistics.median(figures[name] for figures in runs) for name in runs[0]}
        for runs in zip(*results, strict=True)
    ]


def watch(what: str, command: list[str], seconds: float) -> float:
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder) / "result"
        beside = ["sh", "-c", '"$0" "$1" "$2" & shift 2; exec "$@"', str(BENCHES / "watch.py")]
        probe([*beside, what, str(result), *command], settle=seconds, seconds=0.1)
        if not result.exists():
            sys.exit(f"watch.py {what} did not see what it was waiting for")
        return float(result.read_text())


def smoothness(name: str, coil: Figures) -> Iterator[Row]:
    yield Row(f"{name}: frames a second", coil["fps"], "≥ 58", coil["fps"] >= 58)
    yield at_most(f"{name}: 99th-percentile gap, ms", coil["gap_p99_ms"], 20)


def play(options: Options) -> Iterator[Row]:
    for size, scale, memory_limit in WINDOWS:
        cases = list(product(SNAKES, BOARDS))
        commands = [NIBBLES, *(autopilot(snakes, board, options.seed) for snakes, board in cases)]
        scaled = (["env", f"GDK_SCALE={scale}", *command] for command in commands)
        probes = (partial(probe, command, settle=4, size=size) for command in scaled)
        nibbles, *results = medians(options.rounds, *probes)
        for (snakes, board), coil in zip(cases, results, strict=True):
            name = f"{size}, {snakes}, {board}"
            is_default = (snakes, board) == ("one snake", DEFAULT_BOARD)
            yield from smoothness(name, coil)
            for what, field, unit, limit in [
                ("processor", "cpu_pct", "%", 0.3 if is_default else 0.4),
                ("memory", "rss_mb", " MB", memory_limit),
                ("start", "start_ms", " ms", 0.8),
            ]:
                detail = f"{coil[field]:g}{unit} against {nibbles[field]:g}{unit}"
                ratio = coil[field] / nibbles[field]
                yield at_most(f"{name}: {what}, of Nibbles'", ratio, limit, detail)


def autopilot(snakes: str, board: str, seed: int) -> list[str]:
    return [COIL, *SNAKES[snakes].split(), "--size", board, "--seed", str(seed)]


def wayland(options: Options) -> Iterator[Row]:
    """The cairo renderer under a compositor that has it redraw the whole window in each frame."""
    one, five = (autopilot(snakes, DEFAULT_BOARD, options.seed) for snakes in SNAKES)
    # Each key starts an animated scroll, before the last one has ended.
    down, up = "-k Down -s 100 ", "-k Up -s 100 "
    scroll = "-M ctrl n -m ctrl -s 1000 " + down * 8 + (down * 10 + up * 10) * 5
    for scale in options.wayland_scale or [2]:
        for name, arguments, command in [
            ("one snake", [], one),
            ("five snakes", [], five),
            ("five snakes, floating", ["--floating"], five),
            ("scrolling the chooser", ["--keys", scroll], [COIL, NIBBLES_LEVEL]),
        ]:
            arguments = [*arguments, "--scale", str(scale), "--settle", "4"]
            [coil] = medians(options.rounds, partial(run_probe, "wlprobe", arguments, command))
            yield from smoothness(f"Wayland 4K at {scale:g}, {name}", coil)


def length(options: Options) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as saved:
        subprocess.run([RELEASE / "examples/save-long-run", f"{saved}/coil"], check=True)

        def continued() -> Figures:
            with tempfile.TemporaryDirectory() as data:
                shutil.copytree(saved, data, dirs_exist_ok=True)
                return probe(["env", f"XDG_DATA_HOME={data}", COIL], "Right", seconds=6)

        fresh, long = medians(options.rounds, lambda: probe(CLASSIC, "Right", seconds=6), continued)
    name, cost = "100×100, length 5,000", "cpu_ms_frame"
    yield from smoothness(name, long)
    detail = f"{long[cost]:g} ms against {fresh[cost]:g} ms"
    yield at_most(f"{name}: a frame, of classic's", long[cost] / fresh[cost], 1.5, detail)


def rest(_options: Options) -> Iterator[Row]:
    for name, command, keys in [
        ("ready", CLASSIC, ""),
        ("paused", CLASSIC, "Right p"),
        ("over", [COIL, "--mode", "classic"], "Right"),
    ]:
        coil = probe(command, keys, settle=6, seconds=5)
        yield at_most(f"{name}: frames a second", coil["fps"], 0)
        yield Row(f"{name}: wake-ups a second", coil["wakeups_s"], "< 1", coil["wakeups_s"] < 1)


def keys(_options: Options) -> Iterator[Row]:
    delays = [watch("glance", [*CLASSIC, "--speed", "1000"], 2) for _ in range(KEY_PRESSES)]
    detail = f"slowest of {KEY_PRESSES}; median {statistics.median(delays):.1f}"
    yield at_most("key press until the eyes turn, ms", max(delays), NEXT_FRAME_MS, detail)


def pace(_options: Options) -> Iterator[Row]:
    step = watch("laps", CLASSIC, 66)
    error = 100 * abs(step / CLASSIC_STEP_MS - 1)
    yield at_most("step timing over a minute, % off", error, 0.5, f"{step:.2f} ms a step")


PARTS = {part.__name__: part for part in [play, wayland, length, rest, keys, pace]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run only this part")
    parser.add_argument("--rounds", type=int, default=3, help="runs of which to take the median")
    parser.add_argument("--seed", type=int, default=1, help="of the games beside Nibbles")
    parser.add_argument("--wayland-scale", type=float, action="append", help="2 unless given")
    options = parser.parse_args()
    all_met = True
    for part in options.only or PARTS:
        for row in PARTS[part](options):
            verdict = "met" if row.is_met else "MISSED"
            line = f"{row.name:60}{row.figure:6.2f}  {row.target:7}{verdict:8}{row.detail}"
            print(line.rstrip(), flush=True)
            all_met &= row.is_met
    sys.exit(0 if all_met else 1)


if __name__ == "__main__":
    main()
