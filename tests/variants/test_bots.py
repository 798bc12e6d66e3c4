from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial
from types import SimpleNamespace

import pytest

from baccarat import Money, Shoe
from baccarat.game.cards import read_cards
from baccarat.game.commitment import practice_secret
from baccarat.table.actions import Choose
from baccarat.table.french.events import Showdown
from baccarat.table.step import World, committed_shoe
from baccarat.variants.french.advice import advise
from baccarat.variants.french.bots import next_action
from baccarat.variants.french.hints import caution_about, tell_advice
from baccarat.variants.styles import STYLES
from tests.table.french.sitting import FrenchSitting
from tests.table.sitting import of_kind
from tests.variants.solved_play import play


def hint(sitting):
    return advise(sitting.view(sitting.table.asked.seat), sitting.table.rules)


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_solver_against_solver_gives_the_solved_game(game):
    tallies = play(game, 2500)
    assert tallies["mistakes where play is never mixed"].trials > 1500
    assert max(abs(tally.standard_errors) for tally in tallies.values()) < 4


@pytest.mark.parametrize(
    ("game", "coup", "mixes"),
    [
        ("chemin-de-fer", "A K 4 6", {
            "punter draws on (1, 4)": "221683/364176",
            "banker draws on (0, 6) against a stand": "18885571/36781056",
        }),
        ("banque", "K K K 5 5 7", {
            "with two fives, right and left draw (0, 1)": "110/543",
            "with two fives, right and left draw (1, 0)": "110/543",
            "with two fives, right and left draw (1, 1)": "323/543",
        }),
    ],
)  # fmt: skip
def test_the_mixes_are_played_at_their_known_frequencies(game, coup, mixes):
    shoe = Shoe(read_cards(f"{coup} K K K"))
    world = World(lambda _: Money(10**6), partial(practice_secret, game), lambda *_: shoe)
    tallies = play(game, 1500, world)
    for name, chance in mixes.items():
        tally, chance = tallies[name], float(Fraction(chance))
        error = (chance * (1 - chance) / tally.trials) ** 0.5
        assert tally.observed / tally.trials == pytest.approx(chance, abs=4 * error)
        assert error < 0.025
    # With a coin each, the tableaux would sometimes both stand.
    assert tallies["mistakes where play is never mixed"].observed == 0


def test_a_hint_says_what_each_play_is_worth():
    sitting = FrenchSitting("chemin-de-fer", "K 3 7 4", cagnotte=Fraction(0))
    assert hint(sitting.play("1 bank 100, 2 banco")).worth == {}
    advice = hint(sitting.play("2 stand"))
    assert (advice.best, advice.mix) == ("stand", None)
    assert advice.worth["stand"] > 0 > advice.worth["draw"]


def test_a_banker_on_0_against_two_who_stood_loses_for_certain_by_standing():
    sitting = FrenchSitting("banque", "K K K 7 7 K", seats=3)
    advice = hint(sitting.play("1 no, 2 no, 3 bid 100, 1 stake 10, 2 stake 30, 1 stand, 2 stand"))
    assert (advice.best, advice.worth["stand"]) == ("draw", -1)


def test_the_two_plays_of_a_mix_are_worth_the_same():
    advice = hint(FrenchSitting("chemin-de-fer", "A K 4 K").play("1 bank 100, 2 banco"))
    assert advice.mix == Fraction(221683, 364176)
    assert advice.worth["draw"] == advice.worth["stand"]


@pytest.mark.parametrize(
    ("cards", "script", "standing", "drawing"),
    [("K K K 5 8 3", "", 48.76, 50.62), ("K K K 2 5 3 6", ", 1 draw", 11.59, 8.18)],
)
def test_a_tableaus_hint_allows_for_the_cards_that_are_face_up(cards, script, standing, drawing):
    # These figures come from a separate enumeration against the solved banker.
    sitting = FrenchSitting("banque", cards, seats=3)
    worth = hint(sitting.play(f"1 no, 2 no, 3 bid 100, 1 stake 10, 2 stake 10{script}")).worth
    assert [round(float(100 * each), 2) for each in worth.values()] == [standing, drawing]


def test_a_hint_on_money_gives_the_value_of_the_game():
    sitting = FrenchSitting("chemin-de-fer")
    to_banker = Fraction(-3135919884845773, 308702808922107600)
    assert hint(sitting).worth == {"bank": to_banker, "no": 0}
    to_punter = Fraction(-73356216203119, 5712649844821920)
    assert hint(sitting.play("1 bank 100")).worth["banco"] == to_punter
    banque = hint(FrenchSitting("banque", cagnotte=Fraction(0)))
    assert (banque.best, banque.worth["bid"]) == ("bid", Fraction(16655514960, 1919414386513))


def test_a_hint_on_money_is_for_somebody_who_wants_to_play():
    sitting = FrenchSitting("chemin-de-fer")
    assert hint(sitting).best == "bank"
    advice, view = hint(sitting.play("1 bank 100")), sitting.view(2)
    # The punter's value at six decks is -1.284%.
    assert list(tell_advice(advice, view, sitting.table.rules))[:2] == [
        "To play: stake. On average that makes -1.28 for each 100 at stake.",
        "The smallest amount, 5.00, costs the least.",
    ]
    assert "loses a little" in caution_about(advice, view)
    banque = FrenchSitting("banque", cagnotte=Fraction(0))
    assert caution_about(hint(banque), banque.view(1)) is None


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_they_keep_a_table_going_and_each_plays_its_own_way(game, monkeypatch):
    # How they draw is tested above, and solving each share of the stakes would take a while.
    monkeypatch.setattr(
        "baccarat.variants.french.bots.advise", lambda view, _: SimpleNamespace(best=view.default)
    )
    sitting = FrenchSitting(game, seats=5, chips=300)
    sitting.world = replace(sitting.world, shoe=committed_shoe)
    names = dict(enumerate(list(STYLES)[:5], 1))
    amounts, choices, coups = defaultdict(list), set(), 0
    while coups < 150:
        moves = ((next_action(sitting.view(n), sitting.table.rules, names[n]), n) for n in names)
        action, player = next(move for move in moves if move[0])
        if isinstance(action, Choose):
            choices.add(action.choice)
            if action.choice == "stake":
                assert action.amount * 2 <= max(sitting.balance(player), Money(10))
                amounts[names[player]].append(action.amount.cents)
        coups += len(of_kind(Showdown, sitting.act(action, player)))
    usual = {name: sum(cents) / len(cents) for name, cents in amounts.items()}
    assert usual["Mole"] < usual["Owl"] < usual["Fox"] < usual["Bull"]
    assert {"banco", "deal", "no", "pass" if game != "banque" else "retire"} <= choices
