"""`simulate` and `count`, against figures that were found another way."""

import signal
from math import sqrt

import pytest

from baccarat import Money
from baccarat.analysis.simulation.bets import BetExperiment
from baccarat.analysis.simulation.seeds import Seed
from baccarat.analysis.simulation.systems import SystemExperiment
from baccarat.analysis.strategies.files import load_strategy
from baccarat.analysis.strategies.plans import Plan
from baccarat.terminal.reports.plots import figure_of
from tests.samples import FIGURES, PUNTO_BANCO

EIGHT = FIGURES["8 decks"]
DRAGON = next(figures for name, figures in FIGURES.items() if name.startswith("counting"))
DRAGON_TAGS = ",".join(map(str, DRAGON["tags, ace to ten"]))
FOUR_ERRORS = 4 / 1.96
either_dealer = pytest.mark.parametrize("dealer", ["--dealer=vector", "--dealer=shuffle"])


def is_near(truth, value, low, high):
    return abs(value - truth) <= FOUR_ERRORS * (high - low) / 2


@either_dealer
def test_fresh_shuffles_give_the_exact_odds(baccarat, rule_file, dealer):
    rules = rule_file('extends = "punto-banco"\nshuffle_every_coup = true')
    names = ["banker", "dragon-7", "player-dragon-bonus", "perfect-pair", "tiger-pair"]
    bets = [f"--bet={name}" for name in names]
    report = baccarat.json("simulate", "--rules", rules, "--coups=3e7", "--seed=1", dealer, *bets)
    assert report["coups"] == report["shoes"] == sum(report["counts"].values()) == 3 * 10**7
    for winner, ways in EIGHT["ways"].items():
        share = ways / EIGHT["sequences"]
        assert abs(report["counts"][winner] - 3e7 * share) < 4 * sqrt(3e7 * share * (1 - share))
    for name in names:
        edge = EIGHT["house_edge_percent"][name] / 100
        assert is_near(edge, **report["bets"][name]["house_edge"])
        assert report["bets"][name]["fresh_shoe_house_edge"] == pytest.approx(edge, abs=1e-8)


@pytest.mark.parametrize(
    ("rules", "coups_a_shoe"), [("punto-banco", 81.28), ("no-commission", 60.23)]
)
@either_dealer
def test_coups_a_shoe(baccarat, rules, coups_a_shoe, dealer):
    report = baccarat.json("simulate", "--rules", rules, "--coups=30,000,000", "--seed=1", dealer)
    assert report["coups"] / report["shoes"] == pytest.approx(coups_a_shoe, abs=0.015)


def test_a_small_run_deals_one_whole_shoe(baccarat):
    report = baccarat.json("simulate", "--coups=1")
    assert (report["shoes"], 67 <= report["coups"] <= 102) == (1, True)
    assert report == baccarat.json("simulate", "--coups=1", "--seed", report["seed"])
    assert "1 shoe," in baccarat("simulate", "--coups=1", "--ascii")


@pytest.mark.parametrize(
    ("options", "dealer"),
    [
        ([], "vector"),
        (["--seed=1"], "shuffle"),
        (["--dealer=shuffle"], "shuffle"),
        (["--seed=1", "--dealer=Vector"], "vector"),
    ],
)
@pytest.mark.parametrize(
    "command",
    ["simulate --coups=99", "simulate --system=flat --sessions=9", "count --bet=tie --shoes=2"],
)
def test_a_seed_alone_means_the_shuffle_and_a_report_can_be_repeated(
    baccarat, command, options, dealer
):
    report = baccarat.json(*command.split(), *options)
    assert report["dealer"] == dealer
    assert report == baccarat.json(*command.split(), "--seed", report["seed"], "--dealer", dealer)
    assert f"and the dealer '{dealer}'" in " ".join(baccarat(*command.split(), *options).split())


@either_dealer
def test_ruin_is_the_gamblers(baccarat, dealer):
    report = baccarat.json(
        "simulate", "--system=flat", "--bet=player", "--bankroll=200", "--stop-win=100",
        "--length=none", "--sessions=1e5", "--seed=1", dealer,
    )  # fmt: skip
    against = EIGHT["ways"]["banker"] / EIGHT["ways"]["player"]
    ruin = 1 - (against**20 - 1) / (against**30 - 1)
    flat = report["systems"]["flat"]
    assert is_near(ruin, **flat["ruin"])
    assert is_near(100 - 300 * ruin, **flat["net"])
    assert flat["ahead"] == flat["stopped_winning"]
    assert [flat["net_percentiles"][at]["value"] for at in ("25", "75")] == [-200, 100]


@either_dealer
def test_no_system_changes_the_edge_or_anothers_result(baccarat, dealer):
    common = ("simulate", "--sessions=20000", "--seed=1", dealer)
    systems = baccarat.json(*common, "--system=all")["systems"]
    assert len(systems) == 8
    for each in systems.values():
        assert is_near(EIGHT["house_edge_percent"]["banker"] / 100, **each["loss_per_unit_staked"])
    some = baccarat.json(
        *common, "--system", "Oscar's grind,d\u2019Alembert", "--system=Labouchère"
    )
    assert some["systems"] == {name: systems[name] for name in ("oscar", "dalembert", "labouchere")}


@either_dealer
def test_the_dragon_7_count(baccarat, dealer):
    report = baccarat.json(
        "count", "--bet=dragon-7", "--tags", DRAGON_TAGS, "--trigger=4", "--seed=1", dealer
    )
    assert report["frequency"] == pytest.approx(DRAGON["frequency"], abs=0.0006)
    for name in ("advantage", "units_per_100_coups"):
        assert is_near(DRAGON[name], report[name], *report["intervals"][name])
    assert DRAGON["tags, ace to ten"] in [each["tags"] for each in report["suggestions"]]
    perfect = baccarat.json("count", "--bet=dragon-7", "--shoes=3000", "--seed=1")
    assert perfect["intervals"]["units_per_100_coups"][0] > DRAGON["units_per_100_coups"]


def test_a_count_that_never_bets_and_a_bet_that_no_tags_can_count(baccarat, rule_file):
    never = ("count", "--bet=dragon-7", "--tags", DRAGON_TAGS, "--trigger=1000", "--shoes=9")
    assert "never bets" in baccarat(*never)
    report = baccarat.json(*never)
    assert (report["advantage"], report["intervals"]["frequency"]) == (None, [None, None])
    # One deck pairs 1 time in 17, and this pays for 1 in 16, so an uneven shoe favours it.
    rules = rule_file(
        'extends = "punto-banco"\ndecks = 1\n'
        "[bets.player-pair]\npays = [{ when = { player_pair = true }, odds = 15 }]"
    )
    pairs = baccarat.json("count", "--rules", rules, "--bet=player-pair", "--shoes=20", "--seed=1")
    assert (pairs["suggestions"], pairs["advantage"] > 0) == ([], True)


@pytest.mark.parametrize(
    "command",
    [
        "simulate --coups=1.6e7",
        "simulate --system=martingale,paroli --sessions=25000 --length=20",
        f"count --bet=dragon-7 --tags={DRAGON_TAGS} --shoes=50000",
        "count --bet=tie --shoes=2100",
    ],
)
@either_dealer
def test_a_seed_gives_one_result_on_any_number_of_threads(baccarat, command, dealer):
    command += f" {dealer}"
    one, five = (baccarat.json(*command.split(), "--seed=7", f"--threads={n}") for n in (1, 5))
    assert one == five
    assert one | {"seed": "8"} != baccarat.json(*command.split(), "--seed=8")


def test_the_report_owns_up_to_rounding(baccarat):
    def said(unit):
        options = ("--system=flat", "--sessions=2", "--table-min=0.10", "--unit", unit)
        return " ".join(baccarat("simulate", *options).split())

    # A win of 0.095 pays 0.09: 0.4462 - 0.9 * 0.4586 = 0.0335.
    assert "one unit on banker loses 3.35%" in said("0.10")
    assert "rounded" not in said("10")


@pytest.mark.parametrize("zeros", [0, 2, 3, 4, 7])
def test_no_size_of_stake_breaks_a_row(baccarat, zeros):
    amounts = {"unit": 1, "bankroll": 900, "table-max": 1000, "stop-win": 800, "stop-loss": 850}
    options = [f"--{name}={amount * 10**zeros}" for name, amount in amounts.items()]
    shown = baccarat("simulate", "--system=all", "--sessions=500", "--seed=1", "--ascii", *options)
    assert [len(table.splitlines()) for table in shown.split("\n\n")[2:6]] == [9, 9, 9, 9]


def test_every_systems_bands_are_inside_their_shared_frame():
    plan = Plan(rules=PUNTO_BANCO, bet="banker", bankroll=Money(1000), unit=Money(10), length=200)
    systems = [plan.fit(load_strategy(name, plan.rules)) for name in ("flat", "martingale")]
    experiment = SystemExperiment(plan, systems, 300, Seed.of(1))
    for chunk in experiment.chunks():
        experiment.add(chunk())
    flat, _, martingale, _ = (axes.get_ylim() for axes in figure_of(experiment).axes)
    assert flat == martingale
    assert flat[0] <= 0 < 1700 < flat[1]


@pytest.mark.parametrize(("ending", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml")])
def test_a_plot(baccarat, tmp_path, ending, start):
    path = tmp_path / f"plot.{ending}"
    shown = baccarat(
        "simulate",
        "--system=flat,oscar",
        "--sessions=50",
        "--length=none",
        "--bankroll=30",
        "--stop-win=20",
        "--plot",
        path,
    )
    assert "until 20 chips ahead or ruin" in " ".join(shown.split())
    assert path.read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("kind", "options", "size"),
    [
        (BetExperiment, ["--coups=1e14"], "coups"),
        (SystemExperiment, ["--system=flat", "--sessions=1e11"], "sessions"),
    ],
)
def test_ctrl_c_reports_what_was_finished(baccarat, monkeypatch, ctrl_c, kind, options, size):
    add = kind.add

    def add_then_interrupt(self, result):
        add(self, result)
        ctrl_c()

    monkeypatch.setattr(kind, "add", add_then_interrupt)
    report = baccarat.json("simulate", *options, "--seed=1", status=130)
    monkeypatch.undo()
    assert report["interrupted"]
    finished = 5_000_000 if size == "coups" else report[size]
    whole = baccarat.json("simulate", *options, "--seed=1", f"--{size}={finished}")
    assert report == whole | {"interrupted": True}


def test_a_background_job_goes_on_ignoring_ctrl_c(baccarat, monkeypatch, ctrl_c):
    add = BetExperiment.add

    def add_then_interrupt(self, result):
        add(self, result)
        ctrl_c()

    monkeypatch.setattr(BetExperiment, "add", add_then_interrupt)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    report = baccarat.json("simulate", "--coups=3e7", "--seed=1", "--threads=1")
    assert not report["interrupted"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate --system flat --unit 2000", "more than the bankroll"),
        ("simulate --system flat --unit 0", "more than zero"),
        ("simulate --system flat --bankroll lots", "--bankroll: 'lots' is not an amount"),
        ("simulate --system flat --table-min 25", "outside the limits on banker"),
        ("simulate --system flat --stop-loss 1000", "less than the bankroll"),
        ("simulate --system flat --table-min 50 --table-max 20", "is over the maximum"),
        ("simulate --system flat --bet folow", "Did you mean 'follow'"),
        ("simulate --system flat --length never", "or none"),
        ("simulate --coups 1e16", "too large"),
        ("simulate --system martingail", "Did you mean 'martingale'"),
        ("simulate --system flat --coups 5", "in place of --coups"),
        ("simulate --system flat --bet tie --bet player", "--bet once"),
        ("simulate --system flat --plot out.gif", "ends in .png"),
        ("simulate --system flat --plot nowhere/out.png", "folder is missing"),
        ("simulate --bankroll 100", "goes with --system"),
        ("simulate --rules banque", "needs punto banco rules"),
        ("simulate --bet bankr", "Did you mean 'banker'"),
        ("simulate --dealer fast", "--dealer: 'fast' is not one of vector, shuffle"),
        ("simulate --threads 0", "--threads takes 1 to"),
        ("simulate --threads 2 --scheduler x", "not both"),
        *((f"simulate --coups {n}", "whole number") for n in ("0", "1.5", "nan", "1.000", "1,00")),
        ("count --bet tie --tags 1,1,1,1,1,1,1,1,1 --trigger 1", "not 9"),
        ("count --bet tie --tags 0,0,0,0,0,0,0,0,0,0 --trigger 1", "Every tag is 0"),
        ("count --bet tie --tags 1,1,1,1,1,1,1,1,1,x", "not 'x'"),
        ("count --bet tie --tags 1,1,1,1,1,1,1,1,1,0", "give --trigger"),
        ("count --bet tie --trigger 4", "goes with --tags"),
    ],
)
def test_senseless_settings_are_refused(baccarat, command, cause):
    assert cause in baccarat.refusal(*command.split())


def test_runs_that_could_not_end_or_could_not_count_are_refused(baccarat, rule_file):
    rules = rule_file(
        'extends = "punto-banco"\nshuffle_every_coup = true\n'
        '[bets.tie]\npays = [{ when = { winner = "tie" }, odds = 12 }]'
    )
    endless = ("simulate", "--rules", rules, "--system=flat", "--bet=tie", "--length=none")
    assert "might never end" in baccarat.refusal(*endless)
    vast = (*endless[:-1], "--length=1e8", "--table-max=10000000000")
    assert "more than can be counted" in baccarat.refusal(*vast)
    assert "no count can work" in baccarat.refusal("count", "--rules", rules, "--bet=tie")
