"""Random shoes in random shapes read back; and no bytes at all can cause a traceback."""

import csv
import io
import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat import BaccaratError, Rules, deal
from tests.records.audits import read, shoes_of, workbook
from tests.samples import ROOT

RULES = Rules.load()
WORDS = (
    ("P", "B", "T"), ("player", "banker", "tie"), ("Player wins", "Banker wins", "Tie"),
    ("Punto", "Banco", "Égalité"), ("闲", "庄", "和"), ("閒", "莊", "和"),
)  # fmt: skip
NAMES = (
    ("player", "banker", "winner", "{} total", "{}{}"),
    ("Player Hand", "Banker Hand", "Outcome", "{} Score", "{} Card {}"),
    ("punto", "banco", "résultat", "{}_points", "{}_{}"),
)
CARDS = (
    str,
    lambda card: card.rank,
    lambda card: str(card).replace("T", "10").translate(str.maketrans("cdhs", "♣♦♥♠")),
    lambda card: str(card.value),
    lambda card: str("A23456789TJQK".index(card.rank) + 1),
)
SAMPLES = [path.read_bytes() for path in sorted((ROOT / "tests/data/histories").iterdir())]


def some_shoes(random):
    shoes = [RULES.new_shoe(random) for _ in range(random.randint(1, 4))]
    return [[deal(shoe) for _ in range(random.randint(20, 45))] for shoe in shoes]


def writer_of_fields(random):
    """A function from a coup to its named cells, and whether those give the cards."""
    words = dict(zip(("player", "banker", "tie"), random.choice(WORDS), strict=True))
    *sides, winner, total, nth = random.choice(NAMES)
    hands = random.choice(["one cell", "a column a card", None])
    has_totals = random.random() < 0.4
    has_winner = random.random() < 0.7 or not (hands or has_totals)
    card, joint, decimals = random.choice(CARDS), random.choice(" ,-"), random.choice(["", ".0"])

    def fields(coup):
        cells = {winner: words[coup.winner]} if has_winner else {}
        for side, hand in zip(sides, (coup.player, coup.banker), strict=True):
            if hands == "one cell":
                cells[side] = joint.join(map(card, hand.cards))
            elif hands:
                texts = [*map(card, hand.cards), ""][:3]
                cells |= {
                    nth.format(side, n): text + decimals * text.isdigit()
                    for n, text in enumerate(texts, 1)
                }
            if has_totals:
                cells[total.format(side)] = f"{hand.total}{decimals}"
        return cells

    return fields, bool(hands)


def as_rows(random, shoes, fields):
    marks = random.choice(["id", "heading", "blank", "numbers"])
    names = [*fields(shoes[0][0]), *["shoe"] * (marks == "id"), *["coup"] * (marks == "numbers")]
    names += ["comment"] * random.randint(0, 1)
    random.shuffle(names)
    rows = [["Table 4, evening"], []] * random.randint(0, 1) + [names]
    for number, shoe in enumerate(shoes, 1):
        if marks == "heading":
            rows.append([f"Shoe {number}"])
        elif marks == "blank" and number > 1:
            rows.append([])
        for place, coup in enumerate(shoe, 1):
            cells = fields(coup) | {"shoe": f"s{number}", "coup": str(place), "comment": "so, so"}
            rows.append([cells[name] for name in names])
            if random.random() < 0.02:
                rows.append(names if marks == "blank" else random.choice([names, []]))
    return rows


def as_text(random, shoes, fields):
    saved = io.StringIO(newline="")
    csv.writer(saved, delimiter=random.choice(",;\t|")).writerows(as_rows(random, shoes, fields))
    return random.choice([str, str.upper, str.lower])(saved.getvalue())


def as_json(random, shoes, fields):
    if random.random() < 0.5:
        nested = [{"name": "x", "coups": list(map(fields, shoe))} for shoe in shoes]
        return json.dumps({"data": {"shoes": nested}}, indent=random.choice([None, 1]))
    flat = [fields(coup) | {"shoeId": number} for number, shoe in enumerate(shoes) for coup in shoe]
    return random.choice(
        [json.dumps(flat), "\n".join(json.dumps(each, ensure_ascii=False) for each in flat)]
    )


def as_lines(random, shoes):
    words = dict(zip(("player", "banker", "tie"), random.choice(WORDS), strict=True))
    joint = random.choice([",", "; ", "\t", " ", *[""] * (len(words["tie"]) == 1)])
    label = random.choice(["", "{}, ", "Shoe {}: ", "Shoe {}\n", "\n"])
    return "\n".join(
        label.format(number) + joint.join(words[coup.winner] for coup in shoe)
        for number, shoe in enumerate(shoes, 1)
    )


def encoded(random, text):
    encodings = ["utf-8", "utf-8-sig", "utf-16", "gb18030", "big5", "cp1252"]
    while True:
        with suppress(UnicodeEncodeError):
            return text.encode(random.choice(encodings))


def check_round_trip(seed):
    random = Random(seed)
    shoes, (fields, has_cards) = some_shoes(random), writer_of_fields(random)
    form = random.choice([as_text, as_text, as_text, as_json, as_json, as_lines, workbook])
    if form is workbook:
        content = workbook(Log=as_rows(random, shoes, fields))
    elif form is as_lines:
        content, has_cards = encoded(random, as_lines(random, shoes)), False
    else:
        content = encoded(random, form(random, shoes, fields))

    found, coups = read(content)
    assert found.faults == ()
    assert shoes_of(coups, lambda facts: facts.winner) == [
        [coup.winner for coup in shoe] for shoe in shoes
    ]
    if has_cards:
        assert [[(hand.total, len(hand.cards)) for hand in coup.facts.hands] for coup in coups] == [
            [(hand.total, len(hand.cards)) for hand in (coup.player, coup.banker)]
            for shoe in shoes
            for coup in shoe
        ]


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_random_shoes_in_random_shapes_read_back(seed):
    check_round_trip(seed)


@st.composite
def damaged(draw, samples):
    content = bytearray(draw(samples))
    for _ in range(draw(st.integers(1, 6))):
        at = draw(st.integers(0, len(content)))
        content[at : at + draw(st.integers(0, 30))] = draw(PIECES)
    return bytes(content)


PIECES = st.binary(max_size=8) | st.sampled_from(
    [
        each.encode()
        for each in (
            *'\n",;\t[]{}:0#²',
            "shoe",
            "player",
            "banker",
            "winner",
            "9" * 5000,
            "\\ud800",
        )
    ]
)
KEYS = st.sampled_from(
    ["player", "banker", "winner", "shoe", "cards", "rank", "0", "1", "format", ""]
)
LEAVES = st.sampled_from(
    ["B", "BPT", "9h", "9 K", "", 0, 1, 9.5, None, True, "baccarat-history", "\ud800"]
)
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(KEYS, inner, max_size=5)
)
GRIDS = st.lists(st.lists((KEYS | LEAVES).map(ascii), max_size=7).map(",".join), max_size=9).map(
    "\n".join
)
ANY_BYTES = st.one_of(
    st.binary(),
    st.text().map(str.encode),
    GRIDS.map(str.encode),
    JSON.map(lambda value: json.dumps(value).encode()),
    damaged(st.sampled_from([*SAMPLES, workbook(Log=[["winner"], ["B"]])])),
)
HINTS = st.sampled_from(
    [
        {},
        {},
        {"codes": "0=p,1=b"},
        {"winner_column": "2"},
        {"player_column": "1,2", "banker_column": "3"},
        {"shoes_by": "1"},
        {"shoes_by": "columns"},
        {"order": "down"},
        {"order": "reversed"},
    ]
)


def check_any_bytes(content, hints):
    try:
        found, _ = read(content, **hints)
    except BaccaratError as error:
        sentences = [str(error)]
    else:
        assert found.coups == sum(found.counts.values()) > 0
        sentences = [*found.reading, *(f"{each.place}: {each.message}" for each in found.faults)]
    assert all(each.isprintable() and each.endswith(".") and len(each) < 1000 for each in sentences)


@settings(max_examples=max(500, settings().max_examples))
@given(ANY_BYTES, HINTS)
def test_any_bytes_give_a_result_or_a_clear_error(content, hints):
    check_any_bytes(content, hints)
