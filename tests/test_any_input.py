"""Whatever is typed or written gets a result or a short refusal.

Records and sockets have their own. `--hypothesis-profile fuzz` runs them all for minutes.
"""

import json
from contextlib import contextmanager

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from baccarat import BaccaratError, Roads, Rules, odds
from baccarat.game.cards import read_cards, write_cards
from baccarat.game.money import Money, read_stake
from baccarat.table.actions import Choice
from baccarat.variants.registry import load_rules, rules_from_document, variant_of
from tests.crashing import check_the_books
from tests.samples import ROOT

shares_its_fixtures = settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
)
ODDITIES = [
    "\x00",
    "\x1b[2J",
    "²",
    "٣",
    "İ",
    "ß",
    "\u202e",
    "\udc80",
    "9" * 5000,
    "1e999",
    "nan",
    "-0",
    ".",
    ",",
    "=",
    "%s",
    "{}",
]
PRESETS = [
    path.read_text("utf-8") for path in sorted(ROOT.glob("src/baccarat/game/rules/presets/*.toml"))
]


def text_from(*words, joints=("", " ")):
    piece = (
        st.sampled_from(words)
        | st.sampled_from(words)
        | st.sampled_from(ODDITIES)
        | st.integers(-9, 3000).map(str)
        | st.text(max_size=3)
    )
    return st.builds(str.join, st.sampled_from(joints), st.lists(piece, max_size=6))


@contextmanager
def perhaps_refused():
    try:
        yield
    except BaccaratError as refusal:
        message = str(refusal)
    else:
        return
    assert message.isprintable()
    assert message.endswith((".", "?"))
    assert len(message) < 600


@given(text_from(*"A2T9KQJ", "10", *"cdhs♠♦", " ", "B", "banker"))
def test_cards_and_results(text):
    with perhaps_refused():
        assert read_cards(write_cards(cards := read_cards(text))) == cards
    with perhaps_refused():
        odds(Rules.load(), "tie", decks=1, seen=text)
    with perhaps_refused():
        Roads.of(text)


@given(text_from(*"0159.,+-_e$", "000"))
def test_stakes(text):
    with perhaps_refused():
        assert Money(str(stake := read_stake(text))) == stake > Money(0)


LINES = text_from(
    *(
        "banker",
        "p",
        "tie",
        "bp",
        "on",
        "again",
        "free",
        "odds",
        "mix",
        "chips",
        "shuffle",
        "roads",
    ),
    *(
        "history",
        "status",
        "hint",
        "ready",
        "?",
        "g",
        "skip",
        "d",
        "s",
        "5",
        "20.50",
        "300",
        *Choice,
    ),
)


@settings(shares_its_fixtures, max_examples=settings().max_examples // 10)
@given(st.sampled_from(["punto-banco", "chemin-de-fer", "banque"]), st.lists(LINES, max_size=15))
def test_typed_commands(baccarat, data_folder, game, lines):
    typed = "\n".join(lines)
    shown = baccarat("play", "--rules", game, typed=typed)
    shown += baccarat("train", "payouts", "--rules", game, typed=typed)
    assert "\x1b" not in shown
    check_the_books(data_folder)


TOML_VALUES = st.sampled_from(
    [
        *(
            "0",
            "-1",
            "1",
            "7",
            "24",
            "25",
            "416",
            "0.5",
            "1e400",
            "nan",
            "true",
            "[]",
            "{}",
            "[1, 2]",
            '""',
        ),
        *(
            '"1/0"',
            '"2/3"',
            '"banker"',
            '"redeal"',
            '"banque"',
            '"house.toml"',
            '"\\u001b"',
            "1979-05-27",
            "9" * 30,
        ),
    ]
)
TOML_KEYS = st.sampled_from(
    [
        "extends",
        "game",
        "name",
        "decks",
        "burn",
        "cut_card",
        "seats",
        "pay_unit",
        "min_bet",
        "max_bet",
        "cagnotte",
        "side_bets",
        "bets",
        "bets.tie",
        "bets.x.pays",
        "min_bank",
        "guided",
    ]
)


@st.composite
def rule_files(draw):
    lines = draw(st.sampled_from(PRESETS)).splitlines()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        start, equals, rest = lines[at].rpartition(" = ")
        ending = rest[len(rest.rstrip(" }],")) :]
        lines[at] = draw(
            st.sampled_from(
                [
                    f"{start}{equals}{draw(TOML_VALUES)}{ending}",
                    f"{draw(TOML_KEYS)} = {draw(TOML_VALUES)}",
                    "",
                    lines[at] + draw(st.text(max_size=3)),
                ]
            )
        )
    return "\n".join(lines).encode()


@shares_its_fixtures
@given(rule_files() | st.binary())
def test_rule_files(rule_file, content):
    with perhaps_refused():
        rules = load_rules(rule_file(content))
        assert rules_from_document(json.loads(json.dumps(variant_of(rules).as_document()))) == rules
        assert rules.new_shoe().cards_left > 0
