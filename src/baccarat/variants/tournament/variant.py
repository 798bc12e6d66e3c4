"""Joins the tournament's rules, table, computer players and narrator."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal

from baccarat.game.money import Money
from baccarat.game.names import TOURNAMENT
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.rules.sections import Document
from baccarat.game.rules.tournament import TournamentRules
from baccarat.table.actions import Action, Choice, PlaceBets
from baccarat.table.events import Event, ShoeRetired
from baccarat.table.tournament.events import TournamentEnded
from baccarat.table.tournament.standings import Placing
from baccarat.table.tournament.table import TournamentTable
from baccarat.table.tournament.views import TournamentView
from baccarat.text.message import Message
from baccarat.variants.narrated_events import NarratedEvent, with_leavers
from baccarat.variants.punto_banco.variant import DealingVariant, PuntoBancoSeat
from baccarat.variants.rule_sheets import RulesInWords
from baccarat.variants.scenes import Hint, Presence, Scene, common_scene
from baccarat.variants.styles import STYLES
from baccarat.variants.tournament.bots import next_bet
from baccarat.variants.tournament.hints import advice_for
from baccarat.wording import tournament as wording


@dataclass(frozen=True, kw_only=True)
class Stage:
    """How far a tournament has come, and how it stands."""

    title: Message
    standings: tuple[Placing, ...]


@dataclass(frozen=True, kw_only=True)
class TournamentScene(Scene):
    kind: Literal["tournament"] = "tournament"
    seats: tuple[PuntoBancoSeat, ...]
    under_way: bool
    coups_left: int
    secret: bool
    playing: tuple[int, ...]
    """The seats that bet on this coup, in their order."""
    awaited: tuple[int, ...]
    now: Stage
    before: Stage
    """Until the last coup was dealt, so that a page can hold its result back."""
    courses: dict[int, tuple[Money, ...]]
    """Each seat's chips from coup to coup, once it is over."""


class Tournament(DealingVariant[TournamentRules, TournamentView]):
    table = TournamentTable
    layout = TOURNAMENT
    asks_in_turn = has_own_chips = True
    read_rules = staticmethod(TournamentRules.read)

    @property
    def house_rules(self) -> Rules:
        return self.rules.house_rules

    def as_document(self) -> Document:
        return self.rules.as_document()

    def with_limits(self, minimum: Money, maximum: Money) -> TournamentRules:
        return replace(self.rules, min_bet=minimum, max_bet=maximum)

    def in_words(self) -> RulesInWords:
        dealing = super().in_words()
        return replace(dealing, paragraphs=(*wording.steps(self.rules), *dealing.paragraphs))

    def bot_actions(self, view: TournamentView, name: str) -> tuple[Action, ...]:
        if not view.allows(PlaceBets):
            return ()
        return (PlaceBets(view.turn, next_bet(self.rules, view, STYLES[name])),)

    def waiting(self, view: TournamentView, people: Set[int], playing: Set[int]) -> Set[int]:
        # If everybody has left, the computer players finish it, so that the seats come free.
        return playing if people else set(view.playing)

    def is_a_formality(self, view: TournamentView, people: Set[int]) -> bool:
        return view.under_way and people.isdisjoint(view.playing)

    def narrate(
        self, events: Sequence[Event], names: Mapping[int, str], you: int | None
    ) -> Iterator[NarratedEvent]:
        is_over = any(isinstance(event, TournamentEnded) for event in events)
        names = with_leavers(names, events)
        for told in super().narrate(events, names, you):
            own = wording.tell(told.event, self.rules, names, you)
            is_idle_news = is_over and isinstance(told.event, ShoeRetired)
            yield replace(told, sentences=() if is_idle_news else own or told.sentences)

    def scene(self, view: TournamentView, presence: Presence) -> Scene:
        rules, played = self.rules, view.coups_played
        return TournamentScene(
            **common_scene(view, presence, PuntoBancoSeat),
            under_way=view.under_way,
            coups_left=max(0, rules.coups - played) if view.under_way else 0,
            secret=view.secret,
            playing=view.playing,
            awaited=view.awaited,
            now=Stage(title=wording.stage_title(rules, view), standings=view.standings),
            before=Stage(title=wording.coup_title(rules, played), standings=view.standings_before),
            courses={} if view.under_way else view.courses,
        )

    def hint(self, view: TournamentView, request_id: str) -> Hint:
        if not view.allows(PlaceBets):
            return super().hint(view, request_id)
        bets, sentences = advice_for(self.rules, view)
        return Hint(
            id=request_id,
            turn=view.turn,
            best=Choice.STAKE,
            sentences=sentences,
            caution=None,
            bets=bets,
        )
