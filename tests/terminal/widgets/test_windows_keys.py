"""The squeeze's keys on Windows, with a stand-in for its console."""

import runpy
import sys
from types import SimpleNamespace

import pytest

from baccarat.terminal.widgets import pauses


@pytest.fixture
def windows(monkeypatch):
    keys = []
    console = SimpleNamespace(kbhit=lambda: bool(keys), getch=lambda: keys.pop(0))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", console)
        patch.setattr(sys, "platform", "win32")
        return SimpleNamespace(keys=keys, **runpy.run_path(pauses.__file__))


def test_an_arrow_is_one_key_and_spare_keys_are_dropped(windows):
    windows.keys += [b"\xe0", b"H", b"\r"]
    with windows.single_keys():
        windows.wait_for_key()
        assert windows.keys == [b"\r"]
    assert windows.keys == []


@pytest.mark.parametrize(("key", "ending"), [(b"\x03", KeyboardInterrupt), (b"\x1a", EOFError)])
def test_the_keys_that_leave(windows, key, ending):
    windows.keys.append(key)
    with pytest.raises(ending):
        windows.wait_for_key()
