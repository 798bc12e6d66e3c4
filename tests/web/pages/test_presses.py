"""No press acts on what the player did not see, and none waits unseen to act later."""

import time

import pytest
from playwright.sync_api import expect

from tests.web.clients import READY, bet
from tests.web.pages.playing import (
    balance,
    bets_are_open,
    join,
    menu,
    press,
    sit_down,
    spot,
    type_keys,
)

pytestmark = pytest.mark.wide

BANKER_WINS = "2c Kd 3h 7s Qd "
SQUEEZABLE = "playing-card[squeezable]"


class Gesture:
    """Presses on one place. Each is stamped with its time, so a slow machine changes nothing."""

    def __init__(self, page, name, *, height=0.5):
        button = page.get_by_role("button", name=name, exact=True)
        button.click(trial=True)
        page.wait_for_timeout(600)
        box = button.bounding_box()
        self._place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] * height}
        self._input = page.context.new_cdp_session(page)
        self._begun = time.time()
        self.press(after=0)

    def press(self, after, down=0):
        self._place["y"] += down
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1}
            self._input.send(
                "Input.dispatchMouseEvent", event | self._place | {"timestamp": self._begun + after}
            )


def sent(page):
    """Collects the page's actions from now on, but for its own contributions to the shuffle."""
    page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            window.sent = [];
            WebSocket.prototype.send = function (text) {
                sent.push(...(JSON.parse(text).actions ?? []).map(({ type }) => type));
                send.call(this, text);
            };
        }"""
    )
    return lambda: [each for each in page.evaluate("sent") if each != "contribute"]


def hold(page, key):
    """The key goes down, and then repeats for longer than any double press."""
    for _ in range(25):
        page.keyboard.down(key)
        page.wait_for_timeout(40)
    page.keyboard.up(key)


def test_a_double_click_on_more_chips_stakes_nothing(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = sit_down(visit, casino, casino.host().open(), squeeze=False)
    bets_are_open(page)
    type_keys(page, "6pd")
    clicks = Gesture(page, "More chips")
    expect(page.get_by_role("button", name="Rebet & deal")).to_be_visible()
    actions = sent(page)
    page.wait_for_timeout(300)
    clicks.press(after=0.15)
    assert (actions(), balance(page).inner_text()) == ([], "1,000.00")


def test_a_double_click_on_skip_deals_nothing(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = sit_down(visit, casino, casino.host().open(), squeeze=False)
    bets_are_open(page)
    # The deal stands still until it is skipped.
    page.evaluate(
        "const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms === 90 ? 1e9 : ms); 0"
    )
    type_keys(page, "bd")
    clicks = Gesture(page, "Skip")
    expect(balance(page)).to_have_text("1,023.75")
    actions = sent(page)
    page.wait_for_timeout(300)
    clicks.press(after=0.15)
    assert actions() == []


def test_a_held_key_acts_once_and_quick_presses_all_count(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS)
    page = sit_down(visit, casino, casino.host().open())
    bets_are_open(page)
    spot(page, "banker").click(click_count=3)
    expect(balance(page)).to_have_text("925.00")
    actions = sent(page)
    hold(page, "Enter")
    assert actions() == ["bet"]
    page.keyboard.type("pd")
    expect(page.locator(SQUEEZABLE).first).to_be_focused()
    hold(page, "Enter")
    expect(page.locator(SQUEEZABLE)).to_have_count(1)
    hold(page, "Enter")
    expect(balance(page)).to_have_text("1,070.00")
    assert actions() == ["bet", "bet", "ready"]


def test_a_double_tap_on_turn_cards_does_not_draw(casino, visit, stack_shoes):
    stack_shoes("2c Kd 3h 3s 4d 9c")
    host = casino.host()
    banker = host.sit(code := host.open(rules="chemin-de-fer", computers=0, turn_seconds=600))
    page = join(visit, casino, code, "Ann", phone=True)
    banker.choose("bank", "100")
    press(page, "Stake")
    taps = Gesture(page, "Turn cards")
    expect(page.get_by_role("button", name="Draw")).to_be_visible()
    actions = sent(page)
    page.wait_for_timeout(300)
    taps.press(after=0.15)
    assert actions() == []


@pytest.mark.parametrize(
    ("activity", "first", "pressed"),
    [("totals", "I don't know", "Next"), ("exam", "Start the clock", "Skip")],
)
def test_a_repeated_press_does_not_answer_the_next_question(
    casino, visit, activity, first, pressed
):
    page = visit(casino.link)
    page.goto(f"{casino.address}/learn/{activity}")
    press(page, first)
    clicks = Gesture(page, pressed)
    expect(page.locator(".tally").first).to_contain_text("2 of ")
    page.evaluate("window.asked = 0; window.fetch = () => new Promise(() => asked++); 0")
    page.wait_for_timeout(300)
    clicks.press(after=0.3)
    assert page.evaluate("asked") == 0


@pytest.mark.parametrize(
    "change",
    [
        "button.replaceWith((button = button.cloneNode()))",
        "button.textContent = 'Another meaning'",
        "button.ariaDisabled = 'false'",
        "button.before(Object.assign(document.createElement('p'), { textContent: 'Above' }))",
    ],
)
def test_a_control_that_changes_by_itself_takes_no_press_until_it_can_be_seen(
    casino, visit, change
):
    page = visit(casino.link)
    expect(page.get_by_text("Choose your table")).to_be_visible()
    pressed = page.evaluate(
        """async () => {
            let [button, count] = [document.createElement("button"), 0];
            button.ariaDisabled = String(`CHANGE`.includes("Disabled"));
            document.body.append(button);
            await new Promise((later) => setTimeout(later, 300));
            CHANGE;
            await null;
            button.onclick = () => count++;
            const now = performance.now();
            return [100, 700].map((later) => {
                for (const event of [new PointerEvent("pointerdown"), new MouseEvent("click")]) {
                    Object.defineProperty(event, "timeStamp", { value: now + later });
                    button.dispatchEvent(event);
                }
                return count;
            });
        }""".replace("CHANGE", change)
    )
    assert pressed == [0, 1]


def test_quick_presses_on_two_neighbours_both_count(casino, visit):
    page = visit(casino.link, phone=True)
    menu(page, "Scorecard")
    Gesture(page, "banker pair", height=0.9).press(after=0.3, down=20)
    expect(page.locator(".pad")).to_contain_text("The last was Banker, Banker pair.")


def test_quick_presses_all_count_when_they_come_before_the_news_of_a_scroll(casino, visit):
    page = visit(casino.link, phone=True)
    page.add_init_script("addEventListener('scroll', (e) => e.stopImmediatePropagation(), true)")
    page.goto(f"{casino.address}/lab/odds")
    expect(page.locator(".lead")).to_have_attribute("data-state", "done")
    page.evaluate("scrollBy(0, 100)")
    Gesture(page, "Take out a card of rank 9. Left: 32").press(after=0.2)
    expect(page.get_by_role("button", name="rank 9.")).to_contain_text("30")


def test_a_tap_beside_the_menu_only_shuts_it(casino, visit):
    page = sit_down(visit, casino, casino.host().open(), phone=True)
    box = spot(page, "player").bounding_box()
    press(page, "Menu")
    actions = sent(page)
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.get_by_role("navigation")).to_be_hidden()
    assert "bet" not in actions()


@pytest.mark.parametrize(("typed", "amount"), [("30", "30.00"), ("32,5", "32.50")])
def test_an_amount_typed_without_the_box_is_no_call(casino, visit, typed, amount):
    host = casino.host()
    banker = host.sit(code := host.open(rules="chemin-de-fer", computers=0, turn_seconds=600))
    page = join(visit, casino, code, "Ann")
    banker.choose("bank", "500")
    expect(page.get_by_role("button", name="Banco")).to_be_visible()
    type_keys(page, f"{typed}\n")
    banker.until(lambda: banker.events("cards-dealt"))
    assert banker.events("cards-dealt")[0]["stakes"][0]["amount"] == amount


class Link:
    """Stands between a page and its table. It can hold back what the page sends, or be cut."""

    def __init__(self, page):
        self.held, self.is_cut = None, False
        page.route_web_socket("**/socket", self._connect)
        page.reload()

    def _connect(self, page_end):
        self._page_end = page_end
        if self.is_cut:
            page_end.close()
            return
        self._server = page_end.connect_to_server()
        page_end.on_message(
            lambda text: self._server.send(text) if self.held is None else self.held.append(text)
        )

    def release(self):
        held, self.held = self.held, None
        for text in held:
            self._server.send(text)

    def cut(self):
        self.held, self.is_cut = None, True
        self._page_end.close()


def test_a_double_click_retires_one_shoe_however_slow_the_line(casino, visit):
    page = sit_down(visit, casino, casino.host().open())
    link = Link(page)
    expect(page.locator(".count")).to_contain_text("Shoe 1")
    menu(page, "Shoe")
    link.held = []
    retire = page.get_by_role("button", name="Retire this shoe")
    retire.dblclick()
    expect(retire).to_have_attribute("aria-busy", "true")
    link.release()
    spot(page, "tie").click()
    expect(balance(page)).to_have_text("975.00")
    expect(page.locator(".count")).to_contain_text("Shoe 2")


def test_presses_on_a_bad_line_are_shown_or_refused_and_never_played_later(casino, visit):
    page = sit_down(visit, casino, casino.host().open())
    link = Link(page)
    expect(page.locator(".count")).to_contain_text("Shoe 1")
    link.held = []
    spot(page, "banker").click(click_count=2)
    expect(spot(page, "banker")).to_contain_text("50…")
    link.cut()
    expect(spot(page, "banker")).not_to_contain_text("50…")
    spot(page, "player").click()
    expect(page.get_by_role("alert")).to_have_text("The line is down, so that was not sent.")
    link.is_cut = False
    expect(page.get_by_text("Reconnecting")).to_be_hidden()
    spot(page, "tie").click()
    expect(spot(page, "tie")).to_contain_text("Your stake: 25")
    expect(balance(page)).to_have_text("975.00")


def test_a_quick_player_does_not_wait_for_a_slow_line(casino, visit, stack_shoes):
    stack_shoes(BANKER_WINS * 3)
    host = casino.host()
    seat = host.sit(code := host.open())
    seat.act(bet(banker="20"), READY)
    seat.act(bet(tie="5"))
    page = sit_down(visit, casino, code, squeeze=False)
    link = Link(page)
    # Two Undos bring the Tie back. Then it is bet again, after a chip that is cleared.
    for coups, keys in enumerate(["cpuud", "bcd"], 2):
        bets_are_open(page)
        link.held = []
        type_keys(page, keys)
        link.release()
        expect(page.locator('[data-road="bead_plate"] .bead')).to_have_count(coups)
        expect(balance(page)).to_have_text(f"{1019 - 5 * (coups - 1):,}.00")


def test_a_first_socket_that_fails_is_explained_and_tried_again(casino, visit):
    page = sit_down(visit, casino, casino.host().open())
    link = Link(page)
    link.is_cut = True
    page.reload()
    expect(page.get_by_text("The table's line will not open")).to_be_visible()
    link.is_cut = False
    bets_are_open(page)


def test_a_menu_opened_while_the_table_is_being_reached_stays_open(casino, visit):
    code = casino.host().open()
    page = visit(casino.link, phone=True)
    held = []
    page.route_web_socket("**/socket", lambda line: held.append(line))
    page.goto(f"{casino.address}/tables/{code}")
    expect(page.get_by_text("Reaching the table")).to_be_visible()
    press(page, "Menu")
    held[-1].connect_to_server()
    expect(page.get_by_role("navigation").get_by_text("Autoplay")).to_be_visible()
