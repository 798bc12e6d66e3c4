"""Every case of every drill, against answers worked out here."""

import re
from decimal import Decimal
from itertools import groupby
from random import Random

import pytest

from baccarat import Money
from baccarat.game.rules.files import PRESETS
from tests.training.learners import BANKER, cell_and_answer, course_of, sit, total


def exercises(name, rules=None, times=3):
    course, random = course_of(name, rules), Random(1)
    for case in list(course.cases) * times:
        yield case, course.activity.exercise(case, course.rules, random)


def test_totals():
    for _, (step,) in exercises("totals"):
        (hand,) = step.question.hands
        assert (hand.total, step.solution.right) == (None, (str(total(hand.cards)),))


def test_who_draws_names_the_cell_and_the_reason():
    for case, (step,) in exercises("draws"):
        cell, answer = cell_and_answer(step.question)
        assert (f"cell/{cell}", (answer,)) == (case, step.solution.right)
        assert cell in step.solution.cells
        assert (
            f"has {cell.split('/')[1]}" in step.solution.reasons[0]
            or "Both" in step.solution.reasons[0]
        )


def test_a_whole_coup_is_called_in_order_with_no_totals():
    for case, steps in exercises("calls"):
        assert case in [step.case for step in steps]
        assert {hand.total for step in steps for hand in step.question.hands} == {None}
        player, banker = (hand.cards for hand in steps[-1].question.hands)
        calls = (
            ["n"]
            if max(total(player[:2]), total(banker[:2])) > 7
            else ["ds"[total(player[:2]) > 5], cell_and_answer(steps[1].question)[1]]
        )
        winner = "t" if total(player) == total(banker) else "pb"[total(player) < total(banker)]
        assert [step.solution.right[0] for step in steps] == [*calls, winner]
        assert len(player) + len(banker) == 4 + calls.count("d")


@pytest.mark.parametrize("preset", ["punto-banco", "no-commission", "ez", "tiger"])
def test_payouts_on_banker(preset):
    seen = set()
    for case, (step,) in exercises("payouts", preset, 10):
        if "/banker/" not in case:
            continue
        stake = Decimal(re.search(r": ([\d,]+) is on", step.question.prompt)[1].replace(",", ""))
        player, banker = step.question.hands
        if banker.total <= player.total:
            right = "p" if banker.total == player.total else "l"
        elif preset == "punto-banco":
            right = stake * Decimal("0.05" if "commission" in step.question.prompt else "0.95")
        elif preset == "ez":
            right = "p" if (banker.total, len(banker.cards)) == (7, 3) else stake
        else:
            right = stake / 2 if banker.total == 6 else stake
        assert step.solution.right == (right if isinstance(right, str) else str(Money(right)),)
        seen.add(case)
    assert len(seen) == {"punto-banco": 10, "ez": 4}.get(preset, 7)


@pytest.mark.parametrize("preset", sorted({*PRESETS} - {"tournament"}))
def test_every_line_of_every_preset_can_be_asked(preset):
    for case, (step,) in exercises("payouts", preset, 2):
        assert step.read(step.solution.right[0]) == step.solution.right[0]
        loses = "/lost/" in case or ("/tied/" in case and preset == "two-to-one")
        assert (step.solution.right == ("l",)) == loses


def test_each_line_of_the_bets_on_cards_is_stacked(rule_file):
    bets = '["all-black", "matching-dragon-q", "player-cow-cow"]'
    path = rule_file(f'extends = "ez"\nside_bets = {bets}')
    asked = set()
    for case, (step,) in exercises("payouts", path, 1):
        cards = [str(card) for hand in step.question.hands for card in hand.cards]
        if "all-black" in case:
            assert all(card[1] in "cs" for card in cards) == ("/lost/" not in case)
        elif count := re.search(r"'count': \[(\d)\]", case):
            assert sum(card[0] == "Q" for card in cards) == int(count[1])
            asked.add(count[1])
        elif "cow-cow/winner=banker&banker_total=9" in case:
            stake = re.search(r"([\d,]+) is on", step.question.prompt)[1]
            assert (step.solution.right, "How much does it lose" in step.question.prompt) == (
                (str(Money(stake) * 9),),
                True,
            )
            asked.add("loss")
    assert asked == {*"123456", "loss"}


def test_the_rarest_line_of_a_users_bet_is_stacked(rule_file):
    path = rule_file(
        'extends = "punto-banco"\n[bets.rare]\npays = [{ when = { winner = "tie", natural = true, '
        "player_suited_pair = true, banker_suited_pair = true, same_pair_rank = true }, odds = "
        "1000 }]"
    )
    (step,) = next(
        steps for case, steps in exercises("payouts", path) if "/rare/winner=tie" in case
    )
    assert {card.rank for hand in step.question.hands for card in hand.cards} in ({"4"}, {"9"})


def test_the_main_bets_come_before_the_side_bets():
    sitting = sit(course_of("payouts"), lambda step: (step.solution.right[0], 1), 15)
    assert {step.case.split("/")[2] for step, _ in sitting} == {"player", "banker", "tie"}


def test_the_cagnotte():
    for case, (step,) in exercises("payouts", "banque"):
        won = Decimal(re.search(r"wins ([\d,]+)", step.question.prompt)[1].replace(",", ""))
        assert step.solution.right == (
            str(Money(won * Decimal("0.02" if "commission" in case else "0.98"))),
        )


def test_roads():
    for case, (step,) in exercises("roads", times=5):
        question, road = step.question, case.split("/")[1]
        wins = [bead.winner for bead in question.roads.bead_plate]
        news = (
            "tie"
            if "is a tie" in question.prompt
            else "banker"
            if "Banker wins" in question.prompt
            else "player"
        )
        *lengths, depth = (len(list(streak)) for _, streak in groupby([*wins, news]))
        if road == "big_road":
            last = question.roads.big_road[-1]
            taken = {(cell.column, cell.row) for cell in question.roads.big_road}
            can_go_down = last.row == depth - 2 < 5 and (last.column, last.row + 1) not in taken
            right = "t" if news == "tie" else "n" if depth == 1 else "rb"[can_go_down]
        else:
            back = ["big_eye_boy", "small_road", "cockroach_pig"].index(road) + 1
            right = "br"[
                lengths[-1] == lengths[-1 - back] if depth == 1 else lengths[-back] != depth - 1
            ]
            assert step.solution.reasons[0].endswith(": red." if right == "r" else ": blue.")
        assert step.solution.right == (right,)


def test_best_play_is_the_printed_table_but_in_the_cells_known_to_turn_on_the_cards():
    # Ethier and Gámez, Games 4(4), 2013, for six decks.
    disputed = {
        "best/banker/3/8",
        "best/banker/3/9",
        "best/banker/4/1",
        "best/banker/5/4",
        "best/banker/6/6",
        "best/banker/6/stood",
        "best/player/5",
    }
    for case, (step,) in exercises("best-play"):
        _, side, hand, *third = case.split("/")
        assert [None in each.cards for each in step.question.hands] == [
            side == "banker",
            side == "player",
        ]
        if case not in disputed:
            column = 0 if third in ([], ["stood"]) else int(third[0]) + 1
            assert step.solution.right == (BANKER[int(hand)][column].lower(),)
