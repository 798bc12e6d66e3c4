"""Joins the French games' rules, tables, computer players and narrator."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal

from baccarat.game.cards import Card
from baccarat.game.coup import total_of
from baccarat.game.french_coup import FrenchCoup
from baccarat.game.money import Money
from baccarat.game.names import BANK
from baccarat.game.rules.french import FrenchRules, settle_punter
from baccarat.game.rules.punto_banco import unknown_bet
from baccarat.game.rules.sections import Document
from baccarat.game.settlement import Settlement
from baccarat.game.shoe import Shoe
from baccarat.table.actions import Action
from baccarat.table.events import Event
from baccarat.table.french.banque import BanqueTable
from baccarat.table.french.chemin_de_fer import CheminDeFerTable
from baccarat.table.french.events import Showdown
from baccarat.table.french.terms import Asked, Bank, Call, Stake
from baccarat.table.french.views import FrenchSeatView, FrenchView, HandView
from baccarat.variants.french.advice import advise
from baccarat.variants.french.bots import next_action
from baccarat.variants.french.hints import caution_about, tell_advice
from baccarat.variants.narrated_events import (
    DealtCard,
    NarratedEvent,
    card_by_card,
    notices,
    with_leavers,
)
from baccarat.variants.rule_sheets import RulesInWords
from baccarat.variants.scenes import Hint, Occupant, Presence, Scene, YourQuestion, common_scene
from baccarat.variants.variant import Replay, Variant
from baccarat.wording.french_narration import Narrator
from baccarat.wording.french_questions import TITLES, cells_in_view, tell_choices, tell_question
from baccarat.wording.french_rules import french_steps, introduction
from baccarat.wording.glossary import french_glossary
from baccarat.wording.narration import Beat
from baccarat.wording.rule_chart import french_chart


@dataclass(frozen=True, kw_only=True)
class FrenchSeat(Occupant, FrenchSeatView):
    pass


@dataclass(frozen=True, kw_only=True)
class FrenchScene(Scene):
    kind: Literal["french"] = "french"
    seats: tuple[FrenchSeat, ...]
    asked: Asked | None
    paused: bool
    bank: Bank | None
    calls: tuple[Call, ...]
    stakes: tuple[Stake, ...]
    covered: Money
    suivi: int | None
    hands: tuple[HandView, ...]
    totals: tuple[int | None, ...]
    to_play: int | None
    cells: tuple[str, ...]
    """Of the rule chart, for the cards that you can see."""


class FrenchVariant(Variant[FrenchRules, FrenchView]):
    layout = "french"
    asks_in_turn = True
    read_rules = staticmethod(FrenchRules.read)

    def as_document(self) -> Document:
        return self.rules.as_document()

    def limits(self) -> tuple[Money, Money]:
        return self.rules.min_bet, self.rules.max_bank

    def with_limits(self, minimum: Money, maximum: Money) -> FrenchRules:
        rules = self.rules
        # The smallest bank keeps its ratio to the smallest stake.
        min_bank = Money.from_cents(rules.min_bank.cents * minimum.cents // rules.min_bet.cents)
        return replace(rules, min_bet=minimum, min_bank=min(min_bank, maximum), max_bank=maximum)

    def in_words(self) -> RulesInWords:
        return RulesInWords(
            paragraphs=(introduction(self.rules), *french_steps(self.rules)),
            chart=french_chart(self.rules),
            glossary=french_glossary(self.rules),
            tableaux=self.rules.tableaux,
        )

    def hands(self) -> tuple[str, ...]:
        return self.rules.tableaux

    def replay(self, shoe: Shoe, drew: Sequence[bool], staked: Sequence[Money]) -> Replay:
        rules = self.rules
        coup = FrenchCoup.dealt(shoe, len(rules.tableaux))
        while (place := coup.to_play) is not None:
            must_draw = coup.must_draw(guided=rules.guided)
            coup = coup.after_play(shoe, draw=drew[place] if must_draw is None else must_draw)
        winners = {name: coup.winner(place) for place, name in enumerate(rules.tableaux)}

        def settle(bet: str, stake: Money) -> Settlement:
            if bet == BANK:
                return rules.settle_bank([*map(settle_punter, winners, staked, winners.values())])
            if bet not in winners:
                raise unknown_bet(bet, ())
            return settle_punter(bet, stake, winners[bet])

        return Replay(coup.hands, list(winners.values()), settle)

    def is_finished(self, shoe: Shoe) -> bool:
        return shoe.cards_left < self.rules.fewest_cards

    def bot_actions(self, view: FrenchView, name: str) -> tuple[Action, ...]:
        action = next_action(view, self.rules, name)
        return (action,) if action else ()

    def waiting(self, view: FrenchView, people: Set[int], playing: Set[int]) -> Set[int]:
        # A leaver's chips wait on the others, even after hanging up. A computer player leaves
        # only for somebody who is waiting for its seat.
        return view.leaving | playing

    def narrate(
        self, events: Sequence[Event], names: Mapping[int, str], you: int | None
    ) -> Iterator[NarratedEvent]:
        narrator = Narrator(self.rules, with_leavers(names, events), you)
        for event in events:
            if isinstance(event, Showdown):
                narrator = Narrator(self.rules, {**narrator.names, **event.names}, you)
            yield NarratedEvent(event, (*narrator.tell(event), *notices(event, self.rules)))

    def dealt_cards(self, coup: Showdown) -> tuple[DealtCard, ...]:
        results = Narrator(self.rules, {}, None).tell(coup)
        return card_by_card(coup.hands, [Beat(sum(map(len, coup.hands)), each) for each in results])

    def scene(self, view: FrenchView, presence: Presence) -> Scene:
        as_seen = ("asked", "bank", "calls", "stakes", "covered", "suivi", "hands", "to_play")
        return FrenchScene(
            **common_scene(view, presence, FrenchSeat),
            **{name: getattr(view, name) for name in as_seen},
            paused=presence.paused,
            totals=tuple(total_of(hand.seen) if all(hand.cards) else None for hand in view.hands),
            cells=cells_in_view(view),
        )

    def coup_in_play(self, view: FrenchView) -> tuple[list[tuple[Card | None, ...]], int | None]:
        return [hand.cards for hand in view.hands], view.to_play

    def stakes(self, view: FrenchView) -> Iterator[tuple[int, str, Money]]:
        if view.bank:
            yield view.bank.seat, BANK, view.bank.amount
        for stake in view.stakes:
            yield stake.seat, self.rules.tableaux[stake.tableau], stake.amount
        for call in () if view.stakes else view.calls:
            yield call.seat, str(call.choice), call.amount

    def question(self, view: FrenchView) -> YourQuestion | None:
        if not view.default:
            return None
        text = tell_question(view, Narrator(self.rules, view.names, view.your_seat))
        return YourQuestion(text, view.default, tuple(tell_choices(view, self.rules)))

    def hint(self, view: FrenchView, request_id: str) -> Hint:
        if not view.default:
            return super().hint(view, request_id)
        advice = advise(view, self.rules)
        return Hint(
            id=request_id,
            turn=view.turn,
            best=advice.best,
            sentences=tuple(tell_advice(advice, view, self.rules, TITLES.__getitem__)),
            caution=caution_about(advice, view),
        )


class CheminDeFer(FrenchVariant):
    table = CheminDeFerTable


class Banque(FrenchVariant):
    table = BanqueTable
