"""Strategy files and flags, as people write them."""

import pytest

from baccarat import InvalidPlanError
from baccarat.analysis.strategies.files import load_strategy
from baccarat.analysis.strategies.spelling import read_pattern, read_steps
from baccarat.wording.strategies import tell_strategy
from tests.samples import PUNTO_BANCO
from tests.test_docs import blocks, page

COUNT = "tags = [1, 1, 1, 1, 0, 0, 0, 0, 0, -1]\n"


@pytest.mark.parametrize(
    "given",
    [
        "BBB:P,PPP:B", "bbb:p ppp:b", " BBB : Player ; PPP = banker ", "BBB->P, PPP => B,",
        "BBB\uff1aP\uff0cPPP\uff1aB", ["BBB:P", "PPP:B"], {"BBB": "P", "ppp": "banker"},
    ],
)  # fmt: skip
def test_a_pattern(given):
    assert read_pattern(given).bets == {"BBB": "player", "PPP": "banker"}


@pytest.mark.parametrize(
    "given", ["1,3,2,6", "1-3-2-6", " 1 3  2 6 ", "1, 3, 2, 6,", (1, 3.0, "2", 6)]
)
def test_steps(given):
    assert read_steps(given) == (1, 3, 2, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('patern = "BB:P"', "Unknown key 'patern'. Did you mean 'pattern'?"),
        ('pattern = "BBB"', "pattern: 'BBB' is not a pattern"),
        ('pattern = "BTB:P"', "pattern: Ties are passed over"),
        ('pattern = "BB:P,BB:B"', "pattern: BB is given twice"),
        ('pattern = "BB:-"', "pattern: It would never stake"),
        (f'pattern = "{"B" * 21}:P"', "pattern: A pattern has at most 20"),
        ('bet = "bankr"', "bet: There is no bet called 'bankr'. Did you mean 'banker'?"),
        ('bet = "tie"\npattern = "B:P"', "Give bet or pattern, not both"),
        ("on_loss = [1, 2]\non_win = [1, 2]", "Give on_loss or on_win, not both"),
        ("on_loss = [1, 1.5]", "on_loss: Give whole units"),
        ("on_loss = [1, -2]", "on_loss: Give whole units"),
        ('on_loss = "500,1,000"', "on_loss: Give whole units"),
        ("on_loss = []", "on_loss: Give whole units"),
        ("on_win = [0, 0]", "on_win: It would never stake"),
        (f"on_win = {[1] * 201}", "on_win: Give up to 200 steps"),
        ('stakes = "martingail"', "stakes: No system is called 'martingail'. Did you mean"),
        ("stakes = [1, 2]", "stakes: Give a list of stakes as on_loss"),
        ("steps = [1, 2]\nafter_loss = 1", "Give after_win a number of steps"),
        (
            'steps = [1]\nafter_loss = 1\nafter_win = "reset"',
            "Give after_win a number of steps, or start-again",
        ),
        (
            'steps = [1]\nafter_loss = 1\nafter_win = 0\npast_the_end = "add-last-two"',
            "past_the_end: The last steps",
        ),
        ("after_win = 1", "after_win goes with steps"),
        ('road = "big-road"\nmark = "red"', "road: 'big-road' is not one of big-eye-boy"),
        ('road = "small road"', "mark is missing. Give follow, oppose, red or blue."),
        ("stop_win = 10", "stop_win is no part of a strategy"),
        ('[bets]\nbet = "tie"', "bets: Head each one [[bets]]"),
        ("wait_for_losses = 21", "wait_for_losses takes 0 to 20"),
        (COUNT, "tags goes with by_count"),
        ("tags = [1, 2]\nby_count = []", "tags: Give 10 tags"),
        (COUNT + "by_count = []", "by_count: It would never stake"),
        (COUNT + "by_count = [{ from = 1 }]", "by_count[1].times is missing"),
        (COUNT + 'by_count = [{ from = "x", times = 1 }]', "by_count[1].from takes numbers"),
        (COUNT + "by_count = [4]", "by_count[1] must be a table"),
        ('[[bets]]\nbet = "tie"\n[[bets]]\non_loss = "x"', "bets[2].on_loss: Give whole units"),
        ('stakes = 2\n[[bets]]\nbet = "tie"', "stakes is above the first [[bets]]"),
        ("[[bets]]\n" * 9, "bets: A strategy makes at most 8"),
        ("[stop]\nwin = 0", "stop.win takes 1 to"),
        ("[stop]\nwon = 5", "Unknown key 'won' in stop. Did you mean 'win'?"),
        ('[restart]\nshuffle = true\nbet = "tie"', "The key 'bet' is under [restart]"),
        ("pattern = BBB:P", "This is not valid TOML"),
    ],
)
def test_a_mistake_names_the_file_and_the_key(tmp_path, text, cause):
    (path := tmp_path / "mine.toml").write_text(text)
    with pytest.raises(InvalidPlanError) as refusal:
        load_strategy(path, PUNTO_BANCO)
    assert f"mine.toml: {cause}" in str(refusal.value)


def test_the_manuals_files(tmp_path):
    found = []
    for text in blocks(page("docs/strategies.md"), "toml"):
        (path := tmp_path / "mine.toml").write_text(text)
        found.append(tell_strategy(load_strategy(path, PUNTO_BANCO)))
    one, two = found
    assert one.startswith("Back the hand that would change the small road's colour. Before each")
    assert one.endswith(
        "first stake at a shuffle. Stop when 10 units ahead or when 30 units behind."
    )
    assert two.endswith("(2) Back Either pair. Stake 1 unit.")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_a_word_processor(tmp_path, encoding):
    text = "# Ma stratégie\r\npattern = \u201cBBB:P, PPP:B\u201d\r\n"
    text += "on_loss = \u201c1\u20132\u20134\u20138\u201d\r\n"
    (path := tmp_path / "break-the-streak.toml").write_bytes(text.encode(encoding))
    assert load_strategy(path, PUNTO_BANCO) == load_strategy("Break the streak", PUNTO_BANCO)
