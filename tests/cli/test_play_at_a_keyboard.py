"""The game on a pseudo-terminal, as someone typing meets it."""

import os
import re
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")

UP_ARROW, LEFT_ARROW, CTRL_D = "\x1b[A", "\x1b[D", "\x04"
COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")
PATIENCE_SECONDS = 60
INVITATION = "Press a key to turn a card."
SQUEEZING = ("--squeeze", "--fast", "--no-color")
FACE_DOWN_ROW = "▒▒▒▒▒"


class Terminal:
    def __init__(self, descriptor, game):
        self.descriptor = descriptor
        self.game = game

    def read_to(self, *endings):
        shown = b""
        while not shown.endswith(tuple(each.encode() for each in endings)):
            assert select.select([self.descriptor], [], [], PATIENCE_SECONDS)[0], shown
            shown += os.read(self.descriptor, 65536)
        return shown.decode()

    def type(self, keys):
        os.write(self.descriptor, keys.encode())
        return self.read_to("> ", INVITATION)


@contextmanager
def playing(baccarat, *flags, name="play", status=0):
    ours, theirs = pty.openpty()
    modes = termios.tcgetattr(theirs)
    command = [*baccarat.command, name, "--seed", "1", *flags]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            terminal = Terminal(ours, game)
            terminal.read_to("> ")
            yield terminal
            os.write(ours, CTRL_D.encode())
            assert game.wait(PATIENCE_SECONDS) == status
            assert termios.tcgetattr(theirs) == modes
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


def face_down(shown):
    return shown.count(FACE_DOWN_ROW) // 3


@pytest.mark.parametrize(("bet", "hands"), [("b", ["banker"]), ("t", ["player", "banker"])])
def test_each_key_turns_one_card_of_the_hand_that_is_backed(baccarat, bet, hands):
    with playing(baccarat, "--fast", "--no-color") as terminal:
        assert "squeeze is on" in terminal.type("squeeze\n")
        for key in (" ", "\n", UP_ARROW, "é"):
            screens = [terminal.type(f"{bet} 5\n")]
            while screens[-1].endswith(INVITATION):
                screens.append(terminal.type(key))
            coup = baccarat.json("history", "--seed", "1")["recent"][-1]
            *waiting, _ = screens
            assert len(waiting) == sum(len(coup[hand]) for hand in hands)
            assert list(map(face_down, waiting[:2])) == [2 * len(hands), 2 * len(hands) - 1]
            assert not re.search("wins|loses|tie|natural|Balance|road", "".join(waiting))
        assert "squeeze is off" in terminal.type("squeeze\n")
        assert not face_down(terminal.type("\n"))


def test_spare_key_presses_do_not_repeat_the_bet(baccarat):
    with playing(baccarat, *SQUEEZING) as terminal:
        terminal.type("b 5\n")
        os.write(terminal.descriptor, b"\n" * 9)
        terminal.read_to("> ")
    assert baccarat.json("history", "--seed", "1")["coups"] == 1


def test_ctrl_c_in_a_squeeze_tells_the_result_and_leaves(baccarat):
    with playing(baccarat, *SQUEEZING) as terminal:
        terminal.type("b 5\n")
        terminal.game.send_signal(signal.SIGINT)
        assert re.search("5.00 on banker.*You leave", terminal.read_to("color\r\n"), re.DOTALL)


def test_a_learner_can_quit_after_looking_something_up(baccarat):
    with playing(baccarat, "totals", name="train") as terminal:
        terminal.type("skip\n")
        terminal.type("\n")
        assert "Enter: the question" in terminal.type("?\n")
        assert "Enter: the question" not in terminal.type("\n")
        terminal.type("?\n")
        os.write(terminal.descriptor, b"quit\n")
        assert "Stopped" in terminal.read_to("> ", "right.\r\n")


def test_a_kill_in_a_squeeze_restores_the_terminal(baccarat):
    with playing(baccarat, *SQUEEZING, status=128 + signal.SIGTERM) as terminal:
        terminal.type("b 5\n")
        terminal.game.terminate()
        terminal.game.wait(PATIENCE_SECONDS)


def squeeze_a_french_bankers_cards(terminal):
    shown = terminal.type("900\n")
    for hidden in (2, 1):
        assert face_down(shown) == hidden
        assert not re.search(r"BANKER \(You\) \d|You have|natural|beats|Balance", shown)
        shown = terminal.type(" ")
    return shown


def test_a_french_natural_waits_for_the_squeeze(baccarat):
    with playing(baccarat, "--rules", "chemin-de-fer", *SQUEEZING) as terminal:
        assert "a natural" in squeeze_a_french_bankers_cards(terminal)


def test_a_french_third_card_is_turned_before_it_is_named(baccarat):
    with playing(baccarat, "--rules", "banque", *SQUEEZING) as terminal:
        assert "You have" in squeeze_a_french_bankers_cards(terminal)
        shown = terminal.type("draw\n")
        assert (face_down(shown), "You draw" in shown) == (1, False)
        assert "You draw" in terminal.type(" ")


def test_lines_can_be_completed_recalled_and_edited(baccarat):
    pytest.importorskip("readline")
    with playing(baccarat, "--fast") as terminal:
        assert "25.00 on either-pair" in terminal.type("eit\t25\n")
        assert "215.00 on either-pair" in terminal.type(f"{UP_ARROW}{LEFT_ARROW}1\n")
