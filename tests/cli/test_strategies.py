"""A user's own strategy, at the command line and in the library, on fair shoes and on records."""

import io

import pytest

from baccarat import InvalidPlanError, Money, RecordError, back_test, simulate_system
from baccarat.analysis.strategies.files import BUILT_IN
from baccarat.text.data import plain_data
from baccarat.text.languages import PROGRAMMER
from tests.samples import FIGURES, PUNTO_BANCO

OWN = ("--pattern", "BBB:P,PPP:B", "--on-loss", "1,2,4,8")
EDGES = {name: edge / 100 for name, edge in FIGURES["8 decks"]["house_edge_percent"].items()}
# By the pattern: 10 and 20 lost on Player and 40 won; then 10 lost on Banker and 19 won.
RECORD, NET, STAKED = "BBBBBP\nPPTPPB\n", "19.00", "100.00"


@pytest.fixture
def record(tmp_path):
    (path := tmp_path / "shoes.txt").write_text(RECORD)
    return "--history", path, "--shoes-by", "lines", "--sessions=50"


def test_flags_a_file_and_the_library_agree_on_the_same_shoes(baccarat, tmp_path):
    (path := tmp_path / "my, own.toml").write_text(
        'pattern = "BBB:P,PPP:B"\non_loss = [1, 2, 4, 8]'
    )
    common = ("simulate", "--sessions=3000", "--seed=5", "--dealer=vector")
    found = baccarat.json(*common, *OWN, "--system", path, "--system=martingale")["systems"]
    assert list(found) == ["custom", "my, own", "martingale"]
    assert found["custom"] == found["my, own"]
    assert (
        found["martingale"]
        == baccarat.json(*common, "--system=martingale")["systems"]["martingale"]
    )
    settings = {"sessions": 3000, "seed": 5, "dealer": "vector"}
    result = simulate_system(PUNTO_BANCO, pattern="BBB:P,PPP:B", on_loss=[1, 2, 4, 8], **settings)
    assert result == simulate_system(PUNTO_BANCO, path, **settings)
    assert plain_data(result.net, PROGRAMMER) == found["custom"]["net"]


def test_only_a_count_loses_other_than_the_exact_edge(baccarat):
    found = baccarat.json(
        "simulate", "--system", ",".join(BUILT_IN), "--sessions=3e4", "--seed=1", "--dealer=vector"
    )["systems"]
    counter = found.pop("dragon-7-count")
    assert counter["loss_per_unit_staked"]["high"] < counter["house_edge"]
    for each in found.values():
        lost = each["loss_per_unit_staked"]
        assert abs(lost["value"] - each["house_edge"]) < 1.5 * (lost["high"] - lost["low"])
    hedged = (5 * EDGES["banker"] + EDGES["tie"]) / 6
    assert found["tie-hedge"]["house_edge"] == pytest.approx(hedged, rel=0.02)
    assert EDGES["banker"] < found["avant-dernier"]["house_edge"] < EDGES["player"]


def test_the_report_restates_it(baccarat):
    shown = " ".join(baccarat("simulate", *OWN, "--length=shoe", "--sessions=9").split())
    assert "until the shoe's end or ruin" in shown
    assert (
        "After BBB, back Player. After PPP, back Banker. Otherwise watch. Stake 1, 2, 4, 8 units. "
        "After a loss go 1 step on, and after a win start again."
    ) in shown
    assert "Lost of stakes Exact edge" in shown


def test_a_session_of_one_shoe(baccarat):
    flat = baccarat.json("simulate", "--system=flat", "--length=Shoe", "--sessions=1e4")["systems"][
        "flat"
    ]
    assert flat["rounds"]["value"] == pytest.approx(81.28, abs=0.1)


@pytest.mark.parametrize("dealer", ["vector", "shuffle"])
def test_a_trace_is_of_the_first_session(baccarat, dealer):
    report = baccarat.json(
        "simulate",
        "--system",
        ",".join(BUILT_IN),
        "--sessions=1",
        "--trace=999",
        "--dealer",
        dealer,
    )
    for name, coups in report["trace"].items():
        assert len(coups) == report["systems"][name]["rounds"]["value"]
        assert float(coups[-1]["balance"]) - 1000 == pytest.approx(
            report["systems"][name]["net"]["value"]
        )
        assert all(stake["reason"] for coup in coups for stake in coup["stakes"])


def test_a_back_test_and_its_trace(baccarat, record):
    found = baccarat.json("simulate", *OWN, *record)["history"]["systems"]["custom"]
    assert (found["total_net"], found["total_staked"], found["rounds"]) == (NET, STAKED, 12)
    lines = [
        " ".join(line.split())
        for line in baccarat("simulate", *OWN, *record, "--trace=7").splitlines()
    ]
    assert lines[4:10] == [
        "3 No stake B 1,000.00 No pattern fits.",
        "4 10 on Player B -10.00 990.00 After BBB. Step 1.",
        "5 20 on Player B -20.00 970.00 After BBB. Step 2.",
        "6 40 on Player P +40.00 1,010.00 After BBB. Step 3.",
        "Shoe 2 begins.",
        "7 No stake P 1,010.00 No pattern fits.",
    ]
    twice = ("--pattern=BBB:P", "--pattern=PPP:B", *OWN[2:])
    report = baccarat.json("simulate", *twice, *record, "--length=shoe")
    by_shoe = report["history"]
    assert report["systems"]["custom"]["rounds"]["value"] == 6  # As in the record's short shoes.
    assert (by_shoe["sessions"], by_shoe["systems"]["custom"]["total_net"]) == (2, NET)


def test_a_pattern_keeps_to_its_own_table(baccarat, tmp_path):
    rows = [
        f"{table},{winner}"
        for pair in zip(*RECORD.split(), strict=True)
        for table, winner in zip("xy", pair, strict=True)
    ]
    (path := tmp_path / "mixed.csv").write_text("\n".join(["table,winner", *rows]))
    history = baccarat.json("simulate", *OWN, "--history", path, "--sessions=9")["history"]
    assert history["systems"]["custom"]["total_net"] == NET
    assert "each shoe is played whole" in history["reading"][-1]


def against_a_streak():
    results, step = "", 0
    while True:
        side = {"BBB": "player", "PPP": "banker"}.get(results[-3:])
        last = yield (side, 2**step) if side else 0
        if last.net:
            step = (step + 1) % 4 if last.net < 0 else 0
        results = "" if last.shuffled else results + last.winner[0].upper().strip("T")


@pytest.mark.parametrize("dealer", ["vector", "shuffle"])
def test_python_can_say_what_a_file_does(dealer):
    def counter():
        tags, units = dict(zip("456789", (-1, -1, -1, -1, 2, 2), strict=True)), 0
        while True:
            last = yield "dragon-7", units
            assert last.shuffled or last.seen[-len(last.coup.cards) :] == last.coup.cards
            running = sum(tags.get(card.rank, 0) for card in last.seen)
            units = int(52 * running >= 4 * (416 - len(last.seen)))

    for system, name in ((against_a_streak, "break-the-streak"), (counter, "dragon-7-count")):
        settings = {"sessions": 12, "seed": 2, "dealer": dealer}
        own = simulate_system(PUNTO_BANCO, system, **settings)
        assert own.rounds_staked
        assert own == simulate_system(PUNTO_BANCO, name, **settings)


def test_the_library_back_tests_any_kind_of_system():
    def tested(*system, **settings):
        history = io.StringIO(RECORD)
        return back_test(
            PUNTO_BANCO, *system, history=history, shoes_by="lines", seed=1, sessions=40, **settings
        )

    own = tested(against_a_streak)
    assert (own.total_net, own.total_staked) == (Money(NET), Money(STAKED))
    assert own == tested("break-the-streak") == tested(pattern="BBB:P,PPP:B", on_loss="1-2-4-8")
    assert tested(against_a_streak, unit=20, length="shoe").endings["length"] == 2

    def on_pairs():
        yield "player-pair", 1

    with pytest.raises(RecordError, match=r"To settle player-pair .* takes the cards' ranks"):
        tested(on_pairs)
    with pytest.raises(InvalidPlanError, match="Give a system, or else"):
        tested("flat", on_win=[1, 2])
    with pytest.raises(TypeError, match="bankrol"):
        tested("flat", bankrol=5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--pattern BBX:P", "--pattern: 'BBX:P' is not a pattern"),
        ("--on-loss 1,two", "--on-loss: Give whole units"),
        ("--on-loss 1,2 --on-win 1,2", "Give --on-win or --on-loss, not both"),
        ("--pattern B:P --bet tie", "leave out --bet"),
        ("--system nowhere.toml", "Cannot read nowhere.toml"),
        ("--system flat --trace 0", "--trace takes 1 to 10,000"),
        ("--trace 5", "--trace goes with --system"),
        ("--system dragon-7-count --length none", "might never end"),
        ("--system tie-hedge --unit 2000 --bankroll 9000", "outside the limits on tie"),
    ],
)
def test_refusals(baccarat, options, cause):
    assert cause in baccarat.refusal("simulate", *options.split())


def test_what_the_shoes_cannot_serve(baccarat, record, rule_file):
    assert "A count takes the cards" in baccarat.refusal(
        "simulate", "--system=dragon-7-count", *record
    )
    rules = rule_file('extends = "punto-banco"\nshuffle_every_coup = true')
    assert "can go by the shoe" in baccarat.refusal(
        "simulate", "--rules", rules, *OWN, "--length=shoe"
    )
    assert "Nothing was staked on the record by custom." in baccarat(
        "simulate", "--pattern=PPPPP:B", *record
    )
