"""Turns one player's view of a table into the parts of a message."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Any

from baccarat.analysis.odds.pricing import odds
from baccarat.game.coup import total_of
from baccarat.game.json_form import exact_text
from baccarat.game.roads import Roads
from baccarat.game.rules.any_game import AnyRules
from baccarat.game.rules.french import FrenchRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.session import replies
from baccarat.session.narrated_events import tell_french, tell_punto_banco
from baccarat.session.requests import ACTION_NAMES
from baccarat.table.french.views import FrenchSeatView, FrenchView, HandView
from baccarat.table.refusals import IllegalActionError
from baccarat.table.views import PuntoBancoView, SeatView, TableView
from baccarat.variants.french.advice import advise
from baccarat.variants.french.hints import caution_about, tell_advice
from baccarat.wording.french_narration import Narrator
from baccarat.wording.french_questions import TITLES, cells_in_view, tell_choices, tell_question


@dataclass(frozen=True)
class Scene:
    """What the room knows and the table does not: who is really there, and the time."""

    version: int
    people: Set[int]
    connected: Set[int]
    watchers: int
    clock: replies.Clock | None
    paused: bool


def state_of(view: TableView, scene: Scene) -> replies.PuntoBancoState | replies.FrenchState:
    common: dict[str, Any] = {
        "version": scene.version,
        "turn": view.turn,
        "shoe": view.shoes,
        "clock": scene.clock,
        "watchers": scene.watchers,
    }
    if isinstance(view, PuntoBancoView):
        seats = tuple(
            replies.PuntoBancoSeat(**_seat(seat, scene), stakes=seat.stakes, ready=seat.ready)
            for seat in view.seats
        )
        return replies.PuntoBancoState(**common, seats=seats)

    assert isinstance(view, FrenchView)
    return replies.FrenchState(
        **common,
        seats=tuple(
            replies.FrenchSeat(**_seat(seat, scene), tableau=seat.tableau, leaving=seat.leaving)
            for seat in view.seats
        ),
        asked=view.asked,
        paused=scene.paused,
        bank=view.bank,
        calls=view.calls,
        stakes=view.stakes,
        covered=view.covered,
        suivi=view.suivi,
        hands=view.hands,
        totals=tuple(map(_known_total, view.hands)),
        to_play=view.to_play,
        cells=cells_in_view(view),
    )


def you_of(view: TableView, rules: AnyRules) -> replies.You:
    legal = tuple(
        replies.Legal(ACTION_NAMES[each.action], each.option, each.least, each.most)
        for each in view.legal_actions
    )
    question = None
    if isinstance(view, FrenchView) and isinstance(rules, FrenchRules) and view.default:
        text = tell_question(view, Narrator(rules, names_in(view), view.your_seat))
        question = replies.YourQuestion(text, view.default, tuple(tell_choices(view, rules)))
    last_stakes = view.last_stakes if isinstance(view, PuntoBancoView) else {}
    return replies.You(view.your_seat, view.balance, legal, last_stakes, question)


def roads_of(view: TableView) -> Roads | None:
    return Roads.of(view.board) if isinstance(view, PuntoBancoView) else None


def roads_between(view: TableView) -> tuple[Roads, ...]:
    boards = view.boards_in_last_round[1:-1] if isinstance(view, PuntoBancoView) else ()
    return tuple(map(Roads.of, boards))


def last_round_of(view: TableView, rules: AnyRules) -> replies.LastRound:
    if isinstance(view, PuntoBancoView) and isinstance(rules, Rules):
        return replies.LastRound(
            events=tuple(tell_punto_banco(view.last_round, rules)),
            roads_before=Roads.of(view.boards_in_last_round[0]),
            roads_between=roads_between(view),
        )
    assert isinstance(view, FrenchView)
    assert isinstance(rules, FrenchRules)
    told = tell_french(view.last_round, rules, names_in(view), view.your_seat)
    return replies.LastRound(events=tuple(told), roads_before=None)


def names_in(view: TableView) -> dict[int, str]:
    assert isinstance(view, PuntoBancoView | FrenchView)
    return {seat.number: seat.name for seat in view.seats}


def edges_of(view: TableView, rules: AnyRules, request_id: str) -> replies.Edges:
    if not (isinstance(view, PuntoBancoView) and isinstance(rules, Rules)):
        raise IllegalActionError("Odds are for punto banco. Here, ask for a hint.")
    priced = odds(rules, seen=view.seen)
    edges = {
        name: replies.Edge(
            float(bet.house_edge),
            exact_text(bet.house_edge),
            float(bet.hit_rate),
            None if bet.cost is None else float(bet.cost),
        )
        for name, bet in priced.bets.items()
    }
    return replies.Edges(id=request_id, turn=view.turn, unseen_cards=priced.cards, bets=edges)


def hint_of(view: TableView, rules: AnyRules, request_id: str) -> replies.Hint:
    if not (isinstance(view, FrenchView) and isinstance(rules, FrenchRules) and view.default):
        raise IllegalActionError("There is nothing for you to decide just now.")
    advice = advise(view, rules)
    sentences = tuple(tell_advice(advice, view, rules, TITLES.__getitem__))
    return replies.Hint(
        id=request_id,
        turn=view.turn,
        best=advice.best,
        sentences=sentences,
        caution=caution_about(advice, view),
    )


def _seat(seat: SeatView | FrenchSeatView, scene: Scene) -> dict[str, Any]:
    computer = seat.number not in scene.people
    return {
        "number": seat.number,
        "name": seat.name,
        "computer": computer,
        "connected": computer or seat.number in scene.connected,
        "away": seat.away,
    }


def _known_total(hand: HandView) -> int | None:
    return None if None in hand.cards else total_of(card for card in hand.cards if card)
