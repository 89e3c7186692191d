# SPDX-License-Identifier: MIT
"""How the large tables of the fast method come to exist."""

import time
import unittest

from harness import QUICK, SCRAMBLE, CliTest

LARGE = 32 << 20


class LargeTables(CliTest):
    def setUp(self):
        super().setUp()
        self.use_empty_cache()

    def cached_bytes(self):
        return sum(table["bytes"] for table in self.objects("tables", "list"))

    def test_one_solve_leaves_them_to_the_background(self):
        del self.env["FACELET_NO_BACKGROUND_BUILD"]
        self.line("solve", SCRAMBLE)
        self.assertLess(self.cached_bytes(), LARGE)
        deadline = time.monotonic() + 240
        while self.cached_bytes() < LARGE:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.5)
        self.run_cli("tables", "build", "fast")  # waits for the rest

    def test_a_long_batch_builds_them(self):
        self.lines("solve", "--batch", *QUICK[:2], stdin=f"{SCRAMBLE}\n" * 3)
        self.assertLess(self.cached_bytes(), LARGE)
        self.lines("solve", "--batch", "--time-limit", 50, stdin=f"{SCRAMBLE}\n" * 24)
        self.assertGreater(self.cached_bytes(), LARGE)


if __name__ == "__main__":
    unittest.main()
