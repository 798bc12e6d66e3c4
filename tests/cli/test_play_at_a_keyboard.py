"""The game on a pseudo-terminal, as someone typing meets it."""

import os
import re
import select
import subprocess
from contextlib import contextmanager

import pytest

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

UP_ARROW, LEFT_ARROW, CTRL_D = "\x1b[A", "\x1b[D", "\x04"
COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")
PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self, descriptor):
        self.descriptor = descriptor

    def read_to_prompt(self):
        shown = b""
        while not shown.endswith(b"> "):
            assert select.select([self.descriptor], [], [], PATIENCE_SECONDS)[0], shown
            shown += os.read(self.descriptor, 65536)
        return shown.decode()

    def type(self, keys):
        os.write(self.descriptor, keys.encode())
        return self.read_to_prompt()


@contextmanager
def playing(baccarat, *flags):
    ours, theirs = pty.openpty()
    command = [*baccarat.command, "play", "--seed", "1", *flags]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            terminal = Terminal(ours)
            terminal.read_to_prompt()
            yield terminal
            os.write(ours, CTRL_D.encode())
            assert game.wait(PATIENCE_SECONDS) == 0
            assert termios.tcgetattr(theirs)[3] & termios.ECHO
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)


def test_cards_come_face_down_and_in_colour(baccarat):
    with playing(baccarat) as terminal:
        shown = terminal.type("banker 25\n")
    assert shown.index("▒") < shown.index(" wins, ")
    assert COLOR_CODE.search(shown)


def test_fast_and_colourless(baccarat):
    with playing(baccarat, "--fast", "--no-color") as terminal:
        shown = terminal.type("banker 25\n")
    assert "▒" not in shown
    assert not COLOR_CODE.search(shown)


def test_lines_can_be_completed_recalled_and_edited(baccarat):
    pytest.importorskip("readline")
    with playing(baccarat, "--fast") as terminal:
        assert "25.00 on either-pair" in terminal.type("eit\t25\n")
        assert "215.00 on either-pair" in terminal.type(f"{UP_ARROW}{LEFT_ARROW}1\n")
