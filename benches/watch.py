#!/usr/bin/python3
"""Time what Coil shows by reading the screen. window.py starts this beside it, under xprobe.

    watch.py laps RESULT      milliseconds a step, over a minute on a wrapping classic board
    watch.py glance RESULT    milliseconds from a key press in play until the eyes turn

Both expect the light theme and seed 1, and write their figure to the file RESULT.
"""

import random
import sys
import time
from pathlib import Path

from Xlib import XK, X, display
from Xlib.ext import xtest

WIDTH, HEIGHT = 1000, 800
ROWS = 16
SECONDS = 60
# Blue, green and red, as the screen holds them.
PUPIL = bytes.fromhex("331a17")


class Window:
    """The one window on the screen, once xprobe has given it its size."""

    def __init__(self) -> None:
        self.screen = display.Display()
        clients = self.screen.intern_atom("_NET_CLIENT_LIST")
        while True:
            time.sleep(0.3)
            listed = self.screen.screen().root.get_full_property(clients, X.AnyPropertyType)
            if listed and len(listed.value):
                self.window = self.screen.create_resource_object("window", listed.value[0])
                geometry = self.window.get_geometry()
                if (geometry.width, geometry.height) == (WIDTH, HEIGHT):
                    break
        time.sleep(0.5)

    def press(self, key: str) -> None:
        code = self.screen.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(self.screen, X.KeyPress, code)
        xtest.fake_input(self.screen, X.KeyRelease, code)
        self.screen.sync()

    def pixels(self, x: int, y: int, width: int, height: int) -> bytes:
        return bytes(self.window.get_image(x, y, width, height, X.ZPixmap, 0xFFFFFFFF).data)


def laps(window: Window) -> float:
    """The snake goes up and up, and so passes one pixel in every ROWS steps."""

    def is_covered() -> bool:
        # In the snake's lane, but to the side of its tongue. Only the snake is more blue than green.
        blue, green, *_ = window.pixels(WIDTH // 2 + 12, HEIGHT // 4, 1, 1)
        return blue > green

    window.press("Up")
    arrivals: list[float] = []
    began = last_covered = time.monotonic()
    while not arrivals or arrivals[-1] - arrivals[0] < SECONDS:
        time.sleep(0.002)
        if is_covered():
            now = time.monotonic()
            if now - last_covered > 1 or last_covered == began:
                arrivals.append(now)
            last_covered = now
    return 1000 * (arrivals[-1] - arrivals[0]) / (len(arrivals) - 1) / ROWS


def glance(window: Window) -> float:
    """The snake creeps right with its eyes up on the food, and is told to turn down."""
    side = 160

    def top_of_pupils() -> int:
        return window.pixels(WIDTH // 2, HEIGHT // 2, side, side).index(PUPIL) // (4 * side)

    window.press("Right")
    time.sleep(random.uniform(0.4, 0.6))
    before = top_of_pupils()
    pressed = time.monotonic()
    window.press("Down")
    while top_of_pupils() < before + 2:
        time.sleep(0.0005)
    return 1000 * (time.monotonic() - pressed)


if __name__ == "__main__":
    _, what, result = sys.argv
    Path(result).write_text(str({"laps": laps, "glance": glance}[what](Window())))
