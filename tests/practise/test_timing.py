# SPDX-License-Identifier: MIT
"""Timed solves in the real window, by keyboard, mouse and Space bar."""

import csv
import io
import json
import os
import signal
import subprocess
import time
import unittest

from driver import APP_ID, WINDOW_PATH, WindowTest, wait_for, xdotool
from gi.repository import Gio, GLib

SAMPLE = os.path.join(os.path.dirname(os.path.abspath(__file__)), "..", "times", "cstimer.txt")

# For each face, a drag along its layer that turns it clockwise, between points of the cube.
FAR = 0.67
SWIPES = {
    "U": ((FAR, FAR, 1), (-FAR, FAR, 1)), "D": ((-FAR, -FAR, 1), (FAR, -FAR, 1)),
    "R": ((FAR, -FAR, 1), (FAR, FAR, 1)), "L": ((-FAR, FAR, 1), (-FAR, -FAR, 1)),
    "F": ((1, FAR, FAR), (1, -FAR, FAR)), "B": ((1, -FAR, -FAR), (1, FAR, -FAR)),
}


def undo_in_quarters(scramble):
    """The quarter turns, as (face, clockwise), that take a scramble back."""
    return [(move[0], move[1:] != "") for move in reversed(scramble.split())
            for _ in range(2 if move[1:] == "2" else 1)]


def spell(turns):
    return [face + ("" if clockwise else "'") for face, clockwise in turns]


class Page:
    def __init__(self, window):
        self.window = window
        window.activate("page", "practise")
        window.find("Timer Options")

    def call(self, method, parameters):
        return self.window.bus.call_sync(APP_ID, WINDOW_PATH + "/practise", "org.gtk.Actions",
                                         method, parameters, None, Gio.DBusCallFlags.NONE, 30000,
                                         None).unpack()

    def activate(self, action, *target):
        values = [GLib.Variant("s", value) for value in target]
        self.call("Activate", GLib.Variant("(sava{sv})", (action, values, {})))

    def describe(self, action):
        return self.call("Describe", GLib.Variant("(s)", (action,)))[0]

    def wait_until_enabled(self, action):
        wait_for(lambda: self.describe(action)[0], f"the action {action}")

    def wait_for_scramble(self):
        return wait_for(lambda: self.describe("scramble")[2][0], "a scramble")

    def scramble(self):
        self.window.keys("space")
        return self.wait_for_scramble()

    def type_turns(self, turns):
        """At 15 turns a second, since xdotool waits half its delay after each press and release."""
        self.window.keys(*(("" if clockwise else "shift+") + face.lower()
                           for face, clockwise in turns), delay=66)

    def swipe_turns(self, turns):
        project = self.window.projector()
        for face, clockwise in turns:
            start, end = SWIPES[face] if clockwise else reversed(SWIPES[face])
            self.window.drag(project(*start), project(*end), steps=4)


class TimingTest(WindowTest):
    def export(self, kind):
        return subprocess.run([os.environ["FACELET_CLI"], "times", "export", "--format", kind],
                              env={**os.environ, "XDG_DATA_HOME": os.path.join(self.home, "data")},
                              check=True, text=True, capture_output=True).stdout

    def stored(self):
        return json.loads(self.export("cstimer"))["session1"]

    def test_keys_and_mouse_survive_a_kill(self):
        page = Page(self.start())
        solutions = []
        for make_turns in (page.type_turns, page.swipe_turns):
            solutions.append(undo_in_quarters(page.scramble()))
            make_turns(solutions[-1])
            page.wait_until_enabled("review")
        page.window.kill()

        solves = self.stored()
        self.assertEqual(len(solves), 2)
        for solve, solution in zip(solves, solutions):
            turns = [turn.split("@") for turn in solve[4][0].split()]
            self.assertEqual([move for move, _ in turns], spell(solution))
            self.assertEqual(solve[0], [0, int(turns[-1][1])])

        page = Page(self.start())
        rows = list(csv.DictReader(io.StringIO(self.export("csv")), delimiter=";"))
        for row in rows:
            page.window.find(f"Solve {row['No.']}: {row['Time']}")
        page.window.press("Solve 1:")
        page.window.wait_for_text("The shortest cross was")

    def test_real_cube(self):
        page = Page(self.start())
        page.activate("mode", "real")
        scramble = page.wait_for_scramble()
        xdotool("keydown", "space", "sleep", 1)
        before = time.monotonic()
        xdotool("keyup", "space")
        page.window.wait_for_text("Press any key to stop")

        # The program is frozen when the key comes, and must go by the event's own time.
        page.window.process.send_signal(signal.SIGSTOP)
        page.window.keys("k")
        at_most = time.monotonic() - before
        time.sleep(1)
        page.window.process.send_signal(signal.SIGCONT)
        page.wait_until_enabled("plus-two")
        page.window.press("+2")
        wait_for(lambda: self.stored()[0][0][0] == 2000, "the penalty")
        self.assertTrue(0 < self.stored()[0][0][1] < 1000 * at_most + 10)
        self.assertEqual(self.stored()[0][1], scramble)
        self.assertNotEqual(page.wait_for_scramble(), scramble)

        page.activate("delete")
        wait_for(lambda: self.stored() == [], "the deletion")
        page.window.press("Undo", "push button")
        wait_for(self.stored, "the solve to come back")

    def test_import(self):
        page = Page(self.start())
        page.activate("import")
        page.window.choose_file("Import Times", os.path.normpath(SAMPLE), saving=False)
        page.window.wait_for_text("120 solves, mean 39.96")


if __name__ == "__main__":
    unittest.main()
