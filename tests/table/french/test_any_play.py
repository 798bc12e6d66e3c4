"""Random play, with joins, leaves, silences and reloads."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from baccarat import BaccaratError, Hand, Money, Shoe
from baccarat.game.cards import DECK
from baccarat.house.storage.saved_tables import read_events, read_state, write_events, write_state
from baccarat.table.actions import Choice, Choose, Leave, Ready, Sit, TakeChips
from baccarat.table.french.events import Showdown
from baccarat.table.french.terms import Question
from baccarat.table.step import committed_shoe
from baccarat.table.transfers import Fund
from baccarat.variants.french.advice import advise
from tests.table.french.sitting import FrenchSitting
from tests.table.sitting import of_kind

TABLES = [("chemin-de-fer", seats) for seats in range(2, 10)]
TABLES += [("banque", seats) for seats in range(2, 12)]
ONLOOKER = 12


def any_table(game, seats, random):
    minimum = Money(random.choice(["0.01", "5", "20"]))
    sitting = FrenchSitting(
        game, seats=seats, chips=300, decks=1,
        min_bet=minimum, min_bank=minimum * random.choice([1, 4]),
        max_bank=Money(200), cagnotte=Fraction(random.choice([0, 5]), 100),
        guided=game != "banque" and random.random() < 0.5,
    )  # fmt: skip
    sitting.world = replace(sitting.world, shoe=committed_shoe)
    return sitting


def any_legal_choice(sitting, random):
    player = sitting.table.players[sitting.table.asked.seat]
    choice, legal = random.choice(list(sitting.view(player).choices.items()))
    amount = None
    if legal.least:
        between = Money.from_cents(random.randint(legal.least.cents, legal.most.cents))
        amount = random.choice([legal.least, legal.most, between, between])
    return Choose(sitting.table.turn, choice, amount), player


def any_action(sitting, seats, random):
    if sitting.table.asked and random.random() < 0.8:
        return any_legal_choice(sitting, random)
    player = random.randint(1, seats)
    if sitting.table.asked and random.random() < 0.4:
        amount = random.choice([None, Money.from_cents(random.randint(-1, 30_000))])
        player = random.choice([player, sitting.table.players[sitting.table.asked.seat]])
        return Choose(sitting.table.turn, random.choice(list(Choice)), amount), player
    return random.choice(
        [Sit("Guest"), Sit("Guest"), Ready(0), Ready(0), TakeChips(), Leave()]
    ), player


def is_listed(action, view):
    if not isinstance(action, Choose):
        return view.allows(type(action))
    legal = view.choices.get(action.choice)
    if legal is None or action.amount is None:
        return legal is not None and legal.least == legal.most
    return legal.least is not None and legal.least <= action.amount <= legal.most


def check_that_closing_empties_the_felt(sitting):
    closed, effects = sitting.table.closed(sitting.world)
    paid = [each.amount for each in effects.transfers if each.source is Fund.FELT]
    assert sum(paid, Money(0)) == sitting.balance(Fund.FELT)
    assert len(of_kind(Showdown, effects.events)) == bool(sitting.table.coup)
    assert (closed.seats, closed.shoes.in_play) == ({}, None)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_cent_is_kept_and_there_is_always_a_next_move(game, seats):
    random = Random(seats)
    sitting, coups = any_table(game, seats, random), 0
    for step in range(900):
        before, stored = sitting.table, write_state(sitting.table)
        action, player = any_action(sitting, seats, random)
        listed = is_listed(action, sitting.view(player))
        try:
            events = sitting.act(action, player)
        except BaccaratError:
            assert not listed
            continue
        assert listed
        assert write_state(before) == stored
        if random.random() < 0.02:
            events += sitting.time_up()
        coups += len(of_kind(Showdown, events))

        table = sitting.table
        if step % 10 == 0:
            check_that_closing_empties_the_felt(sitting)
        down = sum(table._chips_down(seat).cents for seat in table.seats)
        assert sitting.cents[Fund.FELT] == down
        assert all(sitting.cents[player] >= 0 for player in range(1, seats + 1))
        if table.asked:
            view = sitting.view(table.players[table.asked.seat])
            assert view.default in view.choices
        else:
            assert not table.calls
            assert not any(seat.leaving for seat in table.seats.values())
        if step % 10 == 0:
            assert read_events(write_events(events), 1) == events
            sitting.table = read_state(table.rules.game, write_state(table), table.rules)
            assert sitting.table == table
    assert coups >= 10

    for player in list(sitting.table.players.values()):
        sitting.act(Leave(), player)
    assert (sitting.table.seats, sitting.cents[Fund.FELT]) == ({}, 0)


def with_other_hidden_cards(sitting, seat, random):
    """The same moment, but for the face-down cards of other hands and all that are undealt."""
    table, hands = sitting.table, []
    for cards, holder in zip(table.coup.hands, table.holders, strict=True):
        if (seat is None or holder != seat) and not Hand(cards).natural:
            while Hand(hidden := tuple(random.sample(DECK, 2))).natural:
                pass
            cards = hidden + cards[2:]
        hands.append(cards)
    other_shoe = Shoe(tuple(random.sample(DECK, len(DECK))))
    world = replace(sitting.world, shoe=lambda *_: other_shoe)
    return replace(table, coup=replace(table.coup, hands=tuple(hands))), world


@pytest.mark.parametrize(("game", "seats"), TABLES[::3])
def test_cards_that_a_seat_may_not_see_change_nothing_for_it(game, seats):
    random = Random(seats)
    sitting, checked = any_table(game, seats, random), 0
    while checked < 25:
        asked = sitting.table.asked
        if asked and asked.question is Question.THIRD_CARD:
            checked += 1
            for player in (*range(1, seats + 1), ONLOOKER):
                view = sitting.view(player)
                table, world = with_other_hidden_cards(sitting, view.your_seat, random)
                other = table.view(player, world)
                assert other == view
                assert sitting.table.shoes.in_play.secret not in repr(view)
                if view.your_seat == asked.seat:
                    assert advise(other, table.rules) == advise(view, table.rules)
                else:
                    assert view.coin is None
        if asked:
            sitting.act(*any_legal_choice(sitting, random))
        else:
            player = random.randint(1, seats)
            sitting.cents[player] += 10_000
            sitting.act(Ready(0), player)


@pytest.mark.parametrize("punter", ["K 5", "K 4"])
def test_events_do_not_say_whether_a_draw_was_a_choice(punter):
    def told(hand):
        first, second = hand.split()
        sitting = FrenchSitting("chemin-de-fer", f"{first} 2 {second} A 9")
        return sitting.play("1 bank 100, 2 banco, 2 draw").events

    assert told(punter) == told("A 2")
