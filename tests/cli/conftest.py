import signal

import pytest


@pytest.fixture
def ctrl_c():
    """Works even where the tests were started with Ctrl-C ignored."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, usual)
