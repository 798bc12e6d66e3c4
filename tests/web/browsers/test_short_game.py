"""A coup of punto banco and one of chemin de fer, with a mouse, in Firefox and in WebKitGTK."""

import json
import time

import pytest

from tests.web.clients import PATIENCE

# The page ignores a press on a control that has only just appeared or changed.
PAUSE_SECONDS = 0.6
BUTTON = 'button:enabled:not([aria-disabled="true"])'
DOWN, UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
# The static site has its page in a frame.
SHOWN = """[...(frames[0] ?? window).document.querySelectorAll({})]
.filter(it => it.checkVisibility()).map(it => ({{
  label: it.getAttribute("aria-label") ?? it.textContent, box: it.getBoundingClientRect().toJSON()
}}))"""


def errors(browser):
    return browser.evaluate("sessionStorage.errors")


def wait_for(browser, selector, label=""):
    """Return the box of the first such element whose label starts so, once it is at rest."""
    # On a busy machine, the static site can take over a minute to start Python.
    deadline, last_box = time.monotonic() + 5 * PATIENCE, None
    while True:
        shown = browser.evaluate(SHOWN.format(json.dumps(selector)))
        box = next((each["box"] for each in shown if each["label"].startswith(label)), None)
        if box and box == last_box:
            return box
        assert errors(browser) == ""
        assert time.monotonic() < deadline, f"No {selector} says {label!r}: {shown}"
        last_box = box
        time.sleep(PAUSE_SECONDS if box else 0.1)


def move_to(box, across, down):
    x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
    return {"type": "pointerMove", "x": round(x), "y": round(y)}


def press(browser, label="", selector=BUTTON):
    browser.use_mouse(move_to(wait_for(browser, selector, label), 0.5, 0.5), DOWN, UP)


def squeeze(browser):
    card = wait_for(browser, "playing-card[squeezable]")
    browser.use_mouse(move_to(card, 0.1, 0.1), DOWN, move_to(card, 0.5, 0.4))
    wait_for(browser, "playing-card[bent]")
    browser.use_mouse(move_to(card, 2, 2), UP)


def face_up(hand):
    return f'[data-hand="{hand}"] playing-card[up]'


# Selenium's own class for WebKitGTK does this.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_a_short_game(browser, casino, stack_shoes):
    # Player has 5 and draws a queen. Banker stands on 7, and wins 25 less 5%.
    stack_shoes("2c Kd 3h 7s Qd")
    browser.open(casino.link)
    press(browser, "Play Punto banco")
    press(browser, selector='.spot[data-bet="banker"]:enabled')
    wait_for(browser, ".balance", "975.00")
    press(browser, "Deal")
    wait_for(browser, face_up("player"), "3 of hearts")
    squeeze(browser)
    wait_for(browser, face_up("banker"), "king of diamonds")
    wait_for(browser, ".balance", "975.00")
    squeeze(browser)
    wait_for(browser, ".balance", "1,023.75")
    browser.reload()
    wait_for(browser, ".balance", "1,023.75")

    # The punter goes banco for 100, and draws a 4 to 5. The banker draws a 9 to 3, and loses.
    stack_shoes("2c Kd 3h 3s 4d 9c")
    code = casino.host().open(rules="chemin-de-fer", computers=0, turn_seconds=600)
    banker = casino.guest(code, "Ann").sit(code)
    browser.open(f"{casino.address}/tables/{code}")
    press(browser, "Pass")
    banker.choose("bank", "100")
    press(browser, "Banco")
    press(browser, "Turn cards")
    press(browser, "Draw")
    banker.choose("draw")
    wait_for(browser, face_up("banker"), "9 of clubs")
    wait_for(browser, ".balance", "1,123.75")
    assert errors(browser) == ""
