# SPDX-License-Identifier: MIT
"""--batch: one line out for each line in."""

import os
import unittest

from harness import AFTER_R, QUICK, SCRAMBLE, SOLVED, TWISTED, CliTest


class Batch(CliTest):
    def test_answers_keep_their_order(self):
        cubes = [SCRAMBLE, "R", "U2", "F'"] * 3
        answers = self.objects("solve", "--batch", "--threads", 4, *QUICK, stdin="\n".join(cubes))
        self.assertEqual([answer["cube"] for answer in answers],
                         self.lines("show", "--batch", "--threads", 1, stdin="\n".join(cubes)))
        self.assertEqual([answer["moves"] for answer in answers[1:4]], ["R'", "U2", "F"])

    def test_more_lines_than_can_wait(self):
        self.assertEqual(self.lines("order", "--batch", "--threads", 3, stdin="R\nR2\nRU\n" * 2000),
                         ["4", "2", "105"] * 2000)

    def test_bad_lines_do_not_stop_the_rest(self):
        lines = self.lines("solve", "--batch", stdin=f"R\n\n \t\n{TWISTED}\nQ\n{SOLVED}\nU",
                           status=2)
        self.assertEqual([line[:6] for line in lines], ["R'", "error:", "error:", "", "U'"])

    def test_the_highest_status_wins(self):
        self.assertEqual(self.lines("solve", "--batch"), [])
        self.lines("solve", "--batch", stdin=f"{TWISTED}\nR\n", status=1)
        self.lines("solve", "--batch", "--max-length", 1, stdin="R U\nQ\nR\n", status=3)

    def test_each_answer_comes_before_the_next_line(self):
        process = self.start("solve", "--batch", "--threads", 2, bufsize=0)
        for cube, moves in [(b"R\n", b"R'\n"), (b"U F\r\n", b"F' U'\n"), (b"D2\n", b"D2\n")]:
            process.stdin.write(cube)
            self.assertEqual(process.stdout.readline(), moves)
        self.assertLessEqual(len(os.listdir(f"/proc/{process.pid}/task")), 3)
        process.stdin.close()
        self.assertEqual(process.wait(), 0)

    def test_encodings_and_line_ends(self):
        for encoding in ["utf-8", "utf-16-le", "utf-16-be"]:
            for mark in ["", "\ufeff"]:
                for end in ["\n", "\r\n", "\r"]:
                    text = f"{mark}R’ R2{end}{end}{SOLVED}{end}".encode(encoding)
                    self.assertEqual(self.lines("show", "--batch", "--file", self.write("a", text)),
                                     [AFTER_R, SOLVED])

    def test_a_line_past_the_limit(self):
        lines = self.lines("show", "--batch", stdin="R " * (2 << 20) + "U\nR\n", status=2)
        self.assertRegex(lines[0], "^error: .*4 MiB")
        self.assertEqual(lines[1:], [AFTER_R])

    def test_check_and_apply(self):
        lines = self.lines("check", "--batch", stdin=f"R\n{TWISTED}\n", status=1)
        self.assertEqual([line.split(":")[0] for line in lines], ["solvable", "impossible"])
        self.assertEqual(self.lines("apply", "--batch", stdin="R\nU U'\n"), [AFTER_R, SOLVED])
        self.assertEqual(self.lines("apply", "R", "--batch", stdin=f"{SOLVED}\nR'\n"),
                         [AFTER_R, SOLVED])


if __name__ == "__main__":
    unittest.main()
