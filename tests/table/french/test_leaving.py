"""Nobody's chips wait on a coup that need not be played, and nobody is offered a bank in vain."""

import pytest

from baccarat import Money
from baccarat.table.actions import Leave, Ready
from tests.table.french.sitting import FrenchSitting


@pytest.mark.parametrize(
    ("game", "script", "then_asked"),
    [
        ("chemin-de-fer", "1 bank 900", "2 take-over"),
        ("chemin-de-fer", "1 bank 900, 2 no", "2 take-over"),
        ("banque", "1 bid 900", "2 bid"),
        ("banque", "1 bid 900, 2 no, 3 no, 4 no, 2 no", "2 bid"),
    ],
)
def test_a_bank_with_no_stake_against_it_comes_back_at_once(game, script, then_asked):
    sitting = FrenchSitting(game).play(script)
    sitting.act(Leave(), 1)
    assert (sitting.balance(1), list(sitting.table.seats)) == (Money(1000), [2, 3, 4])
    assert sitting.asked == then_asked


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_somebody_left_alone_is_not_asked_to_bank(game):
    sitting = FrenchSitting(game, seats=2)
    sitting.act(Leave(), 2)
    assert sitting.asked is None


@pytest.mark.parametrize("game", ["chemin-de-fer", "banque"])
def test_the_table_waits_while_the_only_other_seat_is_away(game):
    sitting = FrenchSitting(game, seats=2)
    sitting.time_up()
    sitting.act(Ready(sitting.table.turn), 2)
    assert sitting.asked is None
    sitting.act(Ready(sitting.table.turn), 1)
    assert sitting.asked.split()[1] in ("name-the-bank", "bid")
