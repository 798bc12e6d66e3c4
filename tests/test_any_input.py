"""Whatever is typed or written gets a result or a short refusal.

Records and sockets have their own. `--hypothesis-profile fuzz` runs them all for minutes.
"""

import json
import re
from contextlib import contextmanager

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from baccarat import BaccaratError, Roads, Rules, odds, simulate_system
from baccarat.game.cards import read_cards, write_cards
from baccarat.game.money import Money, read_stake
from baccarat.table.actions import Choice
from baccarat.text.languages import best_language, languages
from baccarat.variants.registry import VARIANTS, load_rules, rules_from_document, variant_of
from baccarat.web.proxies import Proxy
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


def texts(pattern):
    return [path.read_text("utf-8") for path in sorted(ROOT.glob(f"src/baccarat/{pattern}"))]


PRESETS, STRATEGIES = texts("game/rules/presets/*.toml"), texts("analysis/strategies/systems/*")
SIDE_BETS = [
    f'extends = "ez"\n[bets.own]\n{each.partition("]")[2]}'
    for each in re.split(r"^(?=\[)", *texts("game/rules/side-bets.toml"), flags=re.MULTILINE)[1:]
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
    *"banker p tie bp on again free odds mix chips shuffle roads history status hint".split(),
    *"ready ? g skip d s 5 20.50 300 all leave 庄 閒 全下 万 １２ 1,5 1.000 Banque tout".split(),
    *Choice,
)


@settings(shares_its_fixtures, max_examples=settings().max_examples // 10)
@given(st.sampled_from(list(VARIANTS)), st.sampled_from(languages()), st.lists(LINES, max_size=15))
def test_typed_commands(baccarat, data_folder, game, language, lines):
    typed = "\n".join(lines)
    shown = baccarat("play", "--rules", game, "--lang", language, typed=typed)
    if game != "tournament":
        shown += baccarat("train", "payouts", "--rules", game, "--lang", language, typed=typed)
    assert "\x1b" not in shown
    check_the_books(data_folder)


TOML_VALUES = st.sampled_from(
    [
        *"0 -1 1 7 24 25 416 0.5 1e400 nan true [] {} [1,2] [[]] [{}] 1979-05-27".split(),
        *map(json.dumps, ["", "1/0", "2/3", "banker", "redeal", "banque", "house.toml", "\x1b"]),
        *map(json.dumps, ["all", "red", "suit", "A", "start-again", "BB:P", "follow"]),
        "9" * 30,
    ]
)
RULE_KEYS = (
    "extends game name decks burn cut_card seats pay_unit min_bet max_bet cagnotte side_bets bets "
    "bets.tie bets.x.pays min_bank guided coups chips secret_coups player_first_card"
)
STRATEGY_KEYS = (
    "name bet pattern road mark stakes on_loss on_win steps after_loss past_the_end tags by_count "
    "wait_for_losses stop stop.win restart.shuffle bets"
)


@st.composite
def spoilt(draw, files, keys):
    lines = draw(st.sampled_from(files)).splitlines()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        start, equals, rest = lines[at].rpartition(" = ")
        ending = rest[len(rest.rstrip(" }],")) :]
        lines[at] = draw(
            st.sampled_from(
                [
                    f"{start}{equals}{draw(TOML_VALUES)}{ending}",
                    f"{draw(st.sampled_from(keys.split()))} = {draw(TOML_VALUES)}",
                    "",
                    lines[at] + draw(st.text(max_size=3)),
                ]
            )
        )
    return "\n".join(lines).encode()


@shares_its_fixtures
@given(spoilt(PRESETS, RULE_KEYS) | spoilt(SIDE_BETS, RULE_KEYS) | st.binary())
def test_rule_files(rule_file, content):
    with perhaps_refused():
        rules = load_rules(rule_file(content))
        assert rules_from_document(json.loads(json.dumps(variant_of(rules).as_document()))) == rules
        assert rules.new_shoe().cards_left > 0


@shares_its_fixtures
@given(spoilt(STRATEGIES, STRATEGY_KEYS) | st.binary())
def test_strategy_files(rule_file, content):
    with perhaps_refused():
        result = simulate_system(Rules.load("ez"), rule_file(content), sessions=2, length=30)
        assert result.sessions == 2


STEPS = st.none() | text_from(*"0128,- ", "1,2")


@given(st.none() | text_from(*"BPT:,-庄", "BB:P"), STEPS, STEPS)
def test_strategy_flags(pattern, on_win, on_loss):
    with perhaps_refused():
        steps = {"on_win": on_win, "on_loss": on_loss}
        assert simulate_system(Rules.load(), pattern=pattern, **steps, sessions=2).sessions == 2


@given(text_from("https://", "http://", "a.b", "例", *":/[]@#.", "::1", "10.0.0.0", "zh", "-TW"))
def test_public_urls_proxies_and_language_tags(text):
    with perhaps_refused():
        origin = Proxy.read(text, ()).origin
        assert Proxy.read(origin, ()).origin == origin
    with perhaps_refused():
        assert len(Proxy.read("a.b", (text,)).addresses) == 1
    assert best_language([text]) in languages()
