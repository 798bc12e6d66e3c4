"""The library's table: any game, with its chips and its computer players, and nothing saved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import index
from os import PathLike

from baccarat.game.cards import Card
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import ZERO, Amount, Money
from baccarat.game.names import TOURNAMENT
from baccarat.game.rules.base import AnyRules
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Settlement
from baccarat.table import actions
from baccarat.table.actions import ACTION_NAMES, Action, Choice
from baccarat.table.events import CoupDealt, Event, Settled, ShoeOpened
from baccarat.table.french.events import Showdown
from baccarat.table.refusals import IllegalActionError
from baccarat.table.step import World, secrets_of
from baccarat.table.tournament.views import TournamentView
from baccarat.table.transfers import STARTING_CHIPS, PlayerId
from baccarat.table.views import TableView
from baccarat.text.message import series
from baccarat.text.quoting import quoted
from baccarat.variants.bots import most_bots, next_move, usual_bots
from baccarat.variants.registry import load_rules, variant_of
from baccarat.variants.styles import STYLES

_NOT_OFFERED = (actions.Sit, actions.Leave, actions.Contribute)


@dataclass(frozen=True)
class Move:
    """Something that a seat may do now. Give it to :meth:`Table.act`."""

    name: str
    """A bet's name, an answer such as ``"banco"`` or ``"draw"``, or else ``"ready"``, ``"clear"``,
    ``"shuffle"`` or ``"take-chips"``."""
    least: Money | None
    """The smallest amount that it takes, or ``None`` if it takes none."""
    most: Money | None
    """The largest."""


@dataclass(frozen=True, kw_only=True)
class View:
    """All that one seat may know. It never has an undealt card, or another's card face down."""

    seat: int
    """Whose view it is, counting from 1."""
    names: Mapping[int, str]
    """Of everybody at the table, by seat."""
    balance: Money
    """The seat's chips that are not on the felt."""
    net: Money
    """What the seat has won or lost so far. Free chips are no part of it."""
    settlements: tuple[Settlement, ...]
    """What the seat's stakes came to from the last :meth:`Table.act`, by any seat, until now."""
    stakes: Mapping[int, Mapping[str, Money]]
    """The chips on the felt, by seat and then by what they are on. A bank is on "bank"."""
    hands: Mapping[str, tuple[Card | None, ...]]
    """The hands of a French coup in play, by name. ``None`` is a card face down."""
    to_play: str | None
    """The name of the hand that is to draw or stand."""
    last_coup: Mapping[str, tuple[Card, ...]]
    """The hands of the last coup that was finished, by name."""
    last_winners: Mapping[str, Winner]
    """Who won it, for each hand that played against the banker's. ``PLAYER`` means that hand."""
    seen: tuple[Card, ...]
    """The burn card and the finished coups of the shoe in play, as :func:`odds` takes them."""
    tournament_chips: Mapping[int, Money] = field(default_factory=dict)
    """In a tournament, everybody's by seat, in the order of the standings."""


class Table:
    """Any of the games, or a tournament, played in memory. Get one from :meth:`open`.

    >>> table = Table.open("chemin-de-fer", seed=1)
    >>> [move.name for move in table.legal_actions()]
    ['bank', 'no']

    Wherever a method takes a *seat*, it defaults to :attr:`to_act`.
    """

    def __init__(
        self, rules: AnyRules, seed: str | None, players: int, bots: int, chips: Money
    ) -> None:
        self._variant = variant_of(rules)
        # Each player's id is their seat, since they sit in order and never leave.
        self._people = range(1, players + 1)
        self._bots = dict(enumerate(list(STYLES)[:bots], players + 1))
        self._balances = dict.fromkeys(self._people, chips) | dict.fromkeys(
            self._bots, STARTING_CHIPS
        )
        self._nets = dict.fromkeys(self._balances, ZERO)
        self._world = World(self._balance_of, secrets_of(seed))
        self._state = self._variant.table.new(rules, self._world, takes_contributions=False)
        self._events: list[Event] = []
        self._coups = 0
        self._seen: tuple[Card, ...] = ()
        self._last: CoupDealt | Showdown | None = None
        for seat in self._balances:
            self._apply(seat, actions.Sit(self._bots.get(seat, f"Seat {seat}")))
        self._let_the_bots_play()

    @classmethod
    def open(
        cls,
        rules: str | PathLike[str] | Rules = "punto-banco",
        *,
        seed: str | int | None = None,
        players: int = 1,
        computers: int | None = None,
        chips: Amount | None = None,
    ) -> "Table":
        """Opens a table, and seats everybody.

        :param rules: A preset's name, the path of a rule file, or a :class:`Rules`.
        :param seed: The same seed and the same moves give the same game.
        :param players: How many seats you play, which are the first ones.
        :param computers: How many computer players sit after them. Defaults to none at punto banco,
            and at a French game to four, or as many as fit.
        :param chips: What each of your seats starts with: 1,000, or what a tournament's rules say.
        :raises: :exc:`InvalidRulesError`, or :exc:`InvalidPlanError` if they do not all fit.
        """
        loaded = rules if isinstance(rules, Rules) else load_rules(rules)
        variant, room = variant_of(loaded), min(most_bots(loaded), loaded.seats - players)
        bots = min(usual_bots(variant), room) if computers is None else computers
        fewest = 2 if variant.asks_in_turn else 1
        if players < 1 or not 0 <= bots <= room or players + bots < fewest:
            raise InvalidPlanError(
                "This table takes {fewest} to {seats} in all: one player or more, and up to "
                "{most} computers.",
                fewest=fewest,
                seats=loaded.seats,
                most=most_bots(loaded),
            )
        if chips is not None and loaded.game == TOURNAMENT:
            raise InvalidPlanError("A tournament's chips are set in its rule file.")
        balance = STARTING_CHIPS if chips is None else Money(chips)
        if balance < ZERO:
            raise InvalidPlanError("Nobody can start with {chips} chips.", chips=balance)
        seed = seed if seed is None or isinstance(seed, str) else str(index(seed))
        return cls(loaded, seed, players, bots, balance)

    @property
    def coups(self) -> int:
        """How many have been finished."""
        return self._coups

    @property
    def to_act(self) -> int:
        """The first of your seats that play waits for, or else seat 1, which can say "ready"."""
        awaited = self._state.awaited(self._world)
        return next((seat for seat in awaited if seat in self._people), 1)

    def legal_actions(self, seat: int | None = None) -> list[Move]:
        """Lists what a seat may do now. For :attr:`to_act`, there is always something."""
        legal = self._state.legal_actions(self._own(seat), self._world)
        is_asked = any(each.action is actions.Choose for each in legal)
        return [
            Move(str(each.option or ACTION_NAMES[each.action]), each.least, each.most)
            for each in sorted(legal, key=lambda each: each.option is None)
            if each.action not in _NOT_OFFERED and not (is_asked and each.action is actions.Ready)
        ]

    def act(
        self,
        move: Move | str,
        amount: Amount | None = None,
        *,
        seat: int | None = None,
        tie: Amount | None = None,
    ) -> list[Settlement]:
        """Makes a move, and lets the computer players go on until one of your seats is needed.

        At punto banco, place any bets and then say ``"ready"`` to have the coup dealt. If none of
        your seats can afford to join in, it stops after a coup. In a tournament, ``"ready"``
        starts it, and each bet is final.

        :param move: A :class:`Move`, or its name.
        :param amount: For a move that takes one. It defaults to a :class:`Move`'s least, and with a
            name it may be left out if only one is possible.
        :param tie: A stake on Tie, to go with a bet on a hand.
        :returns: What this seat's stakes came to meanwhile. Another seat's are in its :meth:`view`.
        :raises: :exc:`IllegalActionError`, or another :exc:`BaccaratError` for a bad amount or an
            unknown bet. The table is then unchanged.
        """
        seat, earlier = self._own(seat), len(self._events)
        name, least = (move.name, move.least) if isinstance(move, Move) else (move, None)
        action = self._action(seat, name, least if amount is None else Money(amount))
        if tie is not None:
            if not isinstance(action, actions.PlaceBets) or name == "tie":
                raise IllegalActionError("Bet on either Player or Banker. Tie may be added.")
            action = replace(action, stakes={**action.stakes, "tie": Money(tie)})
        self._apply(seat, action)
        del self._events[:earlier]
        self._let_the_bots_play()
        return self._settlements(seat)

    def view(self, seat: int | None = None) -> View:
        """Gives what one of your seats may know."""
        seat, names = self._own(seat), (*self._variant.hands(), "banker")
        view = self._view(seat)
        hands, to_play = self._variant.coup_in_play(view)
        stakes: dict[int, dict[str, Money]] = {}
        for owner, name, amount in self._variant.stakes(view):
            own = stakes.setdefault(owner, {})
            own[name] = own.get(name, ZERO) + amount
        standings = view.standings if isinstance(view, TournamentView) else ()
        return View(
            seat=seat,
            names=dict(sorted(view.names.items())),
            balance=view.balance,
            net=self._nets[seat],
            settlements=tuple(self._settlements(seat)),
            stakes=stakes,
            hands=dict(zip(names, hands, strict=False)),
            to_play=None if to_play is None else names[to_play],
            last_coup=dict(zip(names, self._last.hands, strict=True)) if self._last else {},
            last_winners=dict(zip(names, self._last.winners, strict=False)) if self._last else {},
            seen=self._seen if view.shoes.in_play else (),
            tournament_chips={each.seat: each.chips for each in standings},
        )

    def hint(self, seat: int | None = None) -> Move:
        """Gives the move that a cautious computer player would make, with just its amount.

        It draws or stands by the solved game. Use it as ``table.act(table.hint())``.
        """
        view = self._view(self._own(seat))
        match self._variant.bot_actions(view, next(iter(STYLES))):
            case [actions.Choose(choice=choice, amount=amount)]:
                return Move(str(choice), amount, amount)
            case [actions.PlaceBets(stakes=stakes), *_]:
                bet, stake = next(iter(stakes.items()))
                return Move(bet, stake, stake)
            case [action, *_]:
                return Move(ACTION_NAMES[type(action)], None, None)
        return Move("ready", None, None)

    def narration(self, seat: int | None = None) -> list[str]:
        """Tells in English what happened from the last :meth:`act` until now."""
        seat = self._own(seat)
        sentences: list[str] = []
        for each in self._variant.narrate(self._events, self._view(seat).names, seat):
            sentences += [
                *(said for card in each.steps for said in card.sentences),
                *each.sentences,
            ]
        return sentences

    def __repr__(self) -> str:
        return f"<Table {self._variant.rules.name}: {self._coups} coups>"

    def _own(self, seat: int | None) -> int:
        own = self.to_act if seat is None else index(seat)
        if own not in self._people:
            raise IllegalActionError("Seat {seat} is not one of yours.", seat=own)
        return own

    def _settlements(self, seat: int) -> list[Settlement]:
        settled = (event for event in self._events if isinstance(event, Settled))
        return [event.settlement for event in settled if event.seat == seat]

    def _balance_of(self, player: PlayerId) -> Money:
        return self._balances[player]

    def _view(self, seat: int) -> TableView:
        return self._state.view(seat, self._world)

    def _action(self, seat: int, name: str, amount: Money | None) -> Action:
        turn = self._state.turn
        plain = {str(ACTION_NAMES[type(each)]): each for each in actions.plain_actions(turn)}
        is_plain = name in plain and not isinstance(plain[name], _NOT_OFFERED)
        if is_plain and amount is None:
            return plain[name]
        if self._variant.asks_in_turn and name in tuple(Choice):
            return actions.Choose(turn, Choice(name), amount)
        legal = self.legal_actions(seat)
        # A rule file may give a bet the name of a move.
        if is_plain and not any(move.name == name and move.least for move in legal):
            raise IllegalActionError("{name} takes no amount.", name=quoted(name))
        moves = {move.name: move for move in legal}
        if amount is None and name in moves:
            if moves[name].least != moves[name].most:
                raise IllegalActionError("Give an amount for {name}.", name=name)
            amount = moves[name].least
        if amount is None or (self._variant.asks_in_turn and name not in moves):
            raise IllegalActionError(
                "There is no move called {name} now. Choose from: {moves}.",
                name=quoted(name),
                moves=series(moves),
            )
        return actions.PlaceBets(turn, {name: amount})

    def _apply(self, player: PlayerId, action: Action) -> None:
        self._state, step = self._state.act(player, action, self._world)
        for transfer in step.transfers:
            for account, change in ((transfer.source, -1), (transfer.target, 1)):
                if isinstance(account, int):
                    self._balances[account] += change * transfer.amount
        self._events += step.events
        for event in step.events:
            match event:
                case ShoeOpened(burn_card=card):
                    self._seen = (card,) if card else ()
                case CoupDealt() | Showdown():
                    self._coups, self._last = self._coups + 1, event
                    self._seen += tuple(card for hand in event.hands for card in hand)
                case Settled(seat, settlement):
                    self._nets[seat] += settlement.net

    def _let_the_bots_play(self) -> None:
        before = self._coups
        while self._coups <= before + 1 or self._view(1).under_way:
            # At a French table only the seat that is asked has anything to do.
            awaited = self._state.awaited(self._world)
            seats = (
                [seat for seat in awaited if seat in self._bots]
                if self._variant.asks_in_turn
                else self._bots
            )
            move = next_move(
                self._variant, ((seat, self._bots[seat], self._view(seat)) for seat in seats)
            )
            if not move:
                return
            for action in move.actions:
                self._apply(move.player, action)
