"""Joins punto banco's rules, table, computer players and narrator."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeVar

from baccarat.analysis.odds.prices import Odds
from baccarat.analysis.odds.pricing import odds
from baccarat.game.bets import HAND_BETS, MAIN_BETS, Bet
from baccarat.game.cards import Card
from baccarat.game.coup import Coup, deal
from baccarat.game.money import Money
from baccarat.game.names import PUNTO_BANCO
from baccarat.game.roads.scoreboards import Roads
from baccarat.game.rules.punto_banco import Rules, document_of, read_punto_banco_rules
from baccarat.game.rules.sections import Document
from baccarat.game.shoe import Shoe, unseen_burn
from baccarat.table.actions import Action
from baccarat.table.events import CoupDealt, Event, Settled, ShoeOpened, ShoeRetired
from baccarat.table.punto_banco.table import PuntoBancoTable
from baccarat.table.punto_banco.views import PuntoBancoSeatView, PuntoBancoView
from baccarat.text.message import Message, paragraph
from baccarat.variants.narrated_events import DealtCard, NarratedEvent, card_by_card, notices
from baccarat.variants.punto_banco.bots import next_bets
from baccarat.variants.rule_sheets import BetSheet, PayRow, RulesInWords
from baccarat.variants.scenes import Occupant, Presence, Scene, common_scene
from baccarat.variants.variant import OwnRules, Replay, Variant
from baccarat.wording import narration
from baccarat.wording import rules as wording
from baccarat.wording.bets import condition_text, pay_range_text, pay_text, risk_text
from baccarat.wording.glossary import PUNTO_BANCO_TERMS
from baccarat.wording.rule_chart import cells_of_coup, punto_banco_chart

_FIRST_CARDS = 4
_View = TypeVar("_View", bound=PuntoBancoView)


@dataclass(frozen=True, kw_only=True)
class PuntoBancoSeat(Occupant, PuntoBancoSeatView):
    pass


@dataclass(frozen=True, kw_only=True)
class PuntoBancoScene(Scene):
    kind: Literal["punto-banco"] = "punto-banco"
    seats: tuple[PuntoBancoSeat, ...]


class DealingVariant(Variant[OwnRules, _View]):
    """What every game that deals punto banco shares."""

    @property
    @abstractmethod
    def house_rules(self) -> Rules:
        """The rules that each coup is dealt and paid by."""

    def limits(self) -> tuple[Money, Money]:
        hands = [self.house_rules.bets[name] for name in HAND_BETS]
        return min(bet.minimum for bet in hands), max(bet.maximum for bet in hands)

    def in_words(self) -> RulesInWords:
        rules = self.house_rules
        return RulesInWords(
            paragraphs=(
                paragraph(wording.HOW_IT_GOES, Message("One deal is a coup.")),
                wording.WHO_DRAWS,
            ),
            cut_card=None if rules.shuffle_every_coup else rules.cut_card,
            banker_chart=tuple(map(tuple, wording.banker_chart())),
            chart=punto_banco_chart(),
            glossary=tuple(PUNTO_BANCO_TERMS.values()),
            notes=(wording.tell_shoe(rules), wording.tell_paying(rules)),
            bets=tuple(map(_bet_sheet, rules.bets.values())),
        )

    def hands(self) -> tuple[str, ...]:
        return ("player",)

    def replay(self, shoe: Shoe, drew: Sequence[bool], staked: Sequence[Money]) -> Replay:
        coup = deal(shoe)
        hands = (coup.player.cards, coup.banker.cards)
        return Replay(hands, [coup.winner], partial(self.house_rules.settle, coup=coup))

    def is_finished(self, shoe: Shoe) -> bool:
        return shoe.finished

    def narrate(
        self, events: Sequence[Event], names: Mapping[int, str], you: int | None
    ) -> Iterator[NarratedEvent]:
        rules = self.house_rules
        coup: Coup | None = None
        for event in events:
            match event:
                case CoupDealt(shoe, number, coup, redeal):
                    title = narration.coup_title(shoe, number, rules, redeal=redeal)
                    yield NarratedEvent(event, (), self.dealt_cards(event), title)
                case Settled(settlement=bet) if coup:
                    paid = narration.tell_settlement(bet, coup, rules, wording.title_of(bet.bet))
                    yield NarratedEvent(event, (paid,))
                case ShoeOpened() | ShoeRetired() if rules.shuffle_every_coup:
                    yield NarratedEvent(event, ())
                case ShoeOpened(burn_card=Card() as card):
                    yield NarratedEvent(event, notices(event, rules), burned=unseen_burn(card))
                case _:
                    yield NarratedEvent(event, notices(event, rules))

    def dealt_cards(self, coup: CoupDealt) -> tuple[DealtCard, ...]:
        cards = list(card_by_card(coup.hands, narration.tell_coup(coup.coup)))
        # Banker's cell would give away Player's third card, so it waits for that card.
        cells, known_at = cells_of_coup(coup.coup), len(coup.hands[0]) + 2
        for seen, card in enumerate(cards[_FIRST_CARDS - 1 :], _FIRST_CARDS):
            cards[seen - 1] = replace(card, cells=cells if seen >= known_at else cells[:1])
        cards[0] = replace(cards[0], printed=self.house_rules.player_first_card is not None)
        return tuple(cards)

    def stakes(self, view: _View) -> Iterator[tuple[int, str, Money]]:
        return ((seat.number, *stake) for seat in view.seats for stake in seat.stakes.items())

    def last_stakes(self, view: _View) -> dict[str, Money]:
        return view.last_stakes

    def roads(self, view: _View) -> Roads:
        return Roads.of(view.board)

    def earlier_roads(self, view: _View) -> list[Roads]:
        boards = view.boards_in_last_round
        return [Roads.of(board) for board in boards[:-1] or boards]

    def odds(self, view: _View) -> Odds:
        return odds(self.house_rules, seen=view.seen)


class PuntoBanco(DealingVariant[Rules, PuntoBancoView]):
    table = PuntoBancoTable
    layout = PUNTO_BANCO
    read_rules = staticmethod(read_punto_banco_rules)

    @property
    def house_rules(self) -> Rules:
        return self.rules

    def as_document(self) -> Document:
        return document_of(self.rules)

    def with_limits(self, minimum: Money, maximum: Money) -> Rules:
        bets = {
            name: replace(bet, minimum=minimum, maximum=maximum)
            if name in HAND_BETS
            else replace(bet, minimum=min(bet.minimum, maximum), maximum=min(bet.maximum, maximum))
            for name, bet in self.rules.bets.items()
        }
        return replace(self.rules, bets=bets)

    def bot_actions(self, view: PuntoBancoView, name: str) -> tuple[Action, ...]:
        return next_bets(self.rules, view, name)

    def waiting(self, view: PuntoBancoView, people: Set[int], playing: Set[int]) -> Set[int]:
        # Whoever is ready has chips that wait on the others, even after hanging up.
        return {seat.number for seat in view.seats if seat.ready and seat.number in people}

    def scene(self, view: PuntoBancoView, presence: Presence) -> Scene:
        return PuntoBancoScene(**common_scene(view, presence, PuntoBancoSeat))


def _bet_sheet(bet: Bet) -> BetSheet:
    rows = tuple(PayRow(condition_text(line), pay_text(line)) for line in bet.pays)
    title, main = wording.title_of(bet.name), bet.name in MAIN_BETS
    pays, risk = pay_range_text(bet), risk_text(bet)
    return BetSheet(
        bet.name, title, main, bet.minimum, bet.maximum, pays, rows, bet.stakes_held, risk
    )
