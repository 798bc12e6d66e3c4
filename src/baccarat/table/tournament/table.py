"""The tournament table. A bet is whole and final, and no chips move until its coup is dealt."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import NoReturn

from baccarat.game.bets import HAND_BETS
from baccarat.game.coup import Coup
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.punto_banco import Rules, settle_stakes
from baccarat.game.rules.tournament import TournamentRules
from baccarat.table.actions import Action, Leave, LegalAction, PlaceBets, Ready, Sit
from baccarat.table.events import Settled
from baccarat.table.punto_banco.dealing import DealingTable
from baccarat.table.punto_banco.stakes import check_stakes, legal_stakes
from baccarat.table.punto_banco.views import PuntoBancoSeatView
from baccarat.table.refusals import IllegalActionError, NotYourTurnError, check_turn
from baccarat.table.seating import Seat, seats_after
from baccarat.table.step import Step, World
from baccarat.table.tournament import events
from baccarat.table.tournament.standings import Entrant, Placing, standings_of
from baccarat.table.tournament.views import TournamentView
from baccarat.table.transfers import NOBODY, Fund, PlayerId, Reason, Stack


@dataclass(frozen=True)
class TournamentSeat(Seat):
    last_stakes: dict[str, Money] = field(default_factory=dict)


@dataclass(repr=False)
class TournamentTable(DealingTable):
    rules: TournamentRules
    seats: dict[int, TournamentSeat] = field(default_factory=dict)
    founder: PlayerId = NOBODY
    """The first to sit, who says when everybody has come."""
    entrants: dict[int, Entrant] = field(default_factory=dict)
    playing: tuple[int, ...] = ()
    """The seats that bet on this coup, in their order. Empty between tournaments."""
    first_to_bet: int = 0
    bets: dict[int, dict[str, Money]] = field(default_factory=dict)

    def awaited(self, world: World) -> tuple[int, ...]:
        to_bet = tuple(seat for seat in self.playing if seat not in self.bets)
        return to_bet if self._is_secret else to_bet[:1]

    def views(self, world: World) -> Callable[[PlayerId], TournamentView]:
        shared, played = self._seen_by_all(world), self._coups_played
        hidden = set(self.bets) if self._is_secret else set()
        standings, before = self._standings(played), self._standings(max(0, played - 1))
        secret = self.shoes.in_play.secret if self.shoes.in_play else self.shoes.next_secret

        def view(player: PlayerId) -> TournamentView:
            own = self._own_part(player, world)
            yours = own["your_seat"]
            seat = self.seats.get(yours)
            # A seat can change hands once the tournament is over.
            entrant = self.entrants.get(yours)
            own["balance"] = (
                entrant.chips if entrant and seat and entrant.name == seat.name else ZERO
            )
            return TournamentView(
                **shared,
                **own,
                seats=tuple(self._seat_views(hidden - {yours})),
                card_holders=hidden,
                under_way=bool(self.playing),
                last_stakes=dict(seat.last_stakes) if seat else {},
                coups_played=played,
                playing=self.playing,
                secret=self._is_secret,
                standings=standings,
                standings_before=before,
                courses={number: each.course for number, each in self.entrants.items()},
                whim=sha256(f"whim {secret} {self.turn} {yours}".encode()).hexdigest(),
            )

        return view

    def _seat_views(self, hidden: set[int]) -> Iterable[PuntoBancoSeatView]:
        for number, seat in sorted(self.seats.items()):
            stakes = {} if number in hidden else dict(self.bets.get(number, {}))
            yield PuntoBancoSeatView(number, seat.name, seat.away, stakes, number in self.bets, {})

    @property
    def _house_rules(self) -> Rules:
        return self.rules.house_rules

    @property
    def _coups_played(self) -> int:
        return max((len(each.course) - 1 for each in self.entrants.values()), default=0)

    @property
    def _is_secret(self) -> bool:
        return bool(self.playing) and self.rules.is_secret(self._coups_played + 1)

    def _standings(self, coups: int) -> tuple[Placing, ...]:
        """Give the standings after so many coups."""
        then = {
            seat: replace(each, course=each.course[: coups + 1])
            for seat, each in self.entrants.items()
        }
        return standings_of(then, self.rules.min_bet)

    def _new_seat(self, player: PlayerId, name: str) -> TournamentSeat:
        return TournamentSeat(player, name)

    def _chips_down(self, seat: int) -> Money:
        return ZERO

    def _dearest_minimum(self) -> Money:
        return self.rules.min_bet

    def _top_up(self, number: int, step: Step) -> NoReturn:
        raise IllegalActionError("A tournament has no top-ups.")

    def _check(self, number: int | None, action: Action, step: Step) -> int:
        if isinstance(action, Sit) and self.playing and not number:
            raise IllegalActionError("A tournament is under way. You can watch, and join the next.")
        return super()._check(number, action, step)

    def _check_play(self, number: int, action: Action, step: Step) -> None:
        if isinstance(action, PlaceBets | Ready):
            check_turn(action.turn, self.turn)
        match action:
            case PlaceBets(stakes=stakes):
                if number not in self.awaited(step.world):
                    raise NotYourTurnError("It is not your turn.")
                check_stakes(self._house_rules, {}, stakes, self.entrants[number].chips)
                if len(stakes.keys() & set(HAND_BETS)) != 1:
                    raise IllegalActionError("Bet on either Player or Banker. Tie may be added.")
            case Ready() if not self.playing:
                self._check_start(self.seats[number].player)
            case Leave():
                pass
            case _:
                raise IllegalActionError("In a tournament, each seat makes one bet on every coup.")

    def _check_start(self, player: PlayerId) -> None:
        if len(self.seats) < 2:
            raise IllegalActionError("A tournament needs at least two players.")
        if not self.entrants and player != self.founder and self.founder in self.players.values():
            raise NotYourTurnError("Whoever opened the table starts the first tournament.")

    def _legal_plays(self, number: int, step: Step) -> Iterable[LegalAction]:
        if number not in self.awaited(step.world):
            return ()
        bets = legal_stakes(self._house_rules, {}, self.entrants[number].chips)
        return (each for each in bets if each.option in HAND_BETS)

    def _play(self, number: int, action: Action, step: Step) -> None:
        match action:
            case Sit():
                self.founder = self.founder or self.seats[number].player
            case Ready():
                self._start(step)
            case PlaceBets(stakes=stakes):
                self._bet(number, stakes, step)
                self._deal_if_all_are_in(step)
            case Leave():
                self._leave(number, step)

    def _play_for_the_awaited(self, step: Step) -> None:
        for number in self.awaited(step.world):
            step.tell(events.TimedOut(number))
            self._bet(number, {"banker": self.rules.min_bet}, step)
        self._deal_if_all_are_in(step)

    def _pay_everybody_off(self, step: Step) -> None:
        if self.playing:
            self._stop(step)
            self.entrants = {}

    def _start(self, step: Step) -> None:
        self.entrants = {}
        for number, seat in sorted(self.seats.items()):
            self.entrants[number] = Entrant(seat.name, (self.rules.chips,))
            self._change_seat(number, last_stakes={})
            step.move(Fund.CAGE, Stack(number), self.rules.chips, Reason.TOURNAMENT)
        step.tell(events.TournamentStarted())
        self._open_a_shoe(step)
        self.last_round = ()
        self._call_a_coup(list(self.entrants), step)

    def _call_a_coup(self, seats: list[int], step: Step) -> None:
        self.playing = tuple(seats_after(self.first_to_bet, seats))
        self.first_to_bet, self.bets = self.playing[0], {}
        self.turn += 1
        if self._is_secret:
            step.tell(events.SecretCoupCalled(self._coups_played + 1, self.playing))

    def _bet(self, number: int, stakes: Mapping[str, Money], step: Step) -> None:
        # The hand comes first, and then any Tie.
        self.bets = self.bets | {number: dict(sorted(stakes.items()))}
        if self._is_secret:
            # The turn stays as it is: all bet at once, against one clock.
            step.tell(events.SecretBetMade(number))
        else:
            step.tell(events.BetMade(number, self.bets[number]))
            self.turn += 1

    def _leave(self, number: int, step: Step) -> None:
        was_asked = self.awaited(step.world) == (number,)
        self._release(number, step)
        if number not in self.playing:
            return
        self.entrants = self.entrants | {number: replace(self.entrants[number], gave_up=True)}
        self.playing = tuple(seat for seat in self.playing if seat != number)
        self.bets = {seat: bet for seat, bet in self.bets.items() if seat != number}
        self.turn += was_asked
        if len(self.playing) == 1:
            self._finish(step)
        else:
            self._deal_if_all_are_in(step)

    def _deal_if_all_are_in(self, step: Step) -> None:
        if not self.playing or self.awaited(step.world):
            return
        if self._is_secret:
            step.events += (events.BetMade(seat, self.bets[seat]) for seat in self.playing)
        self._play_coup(step)
        rules, played = self.rules, self._coups_played
        chips = {seat: self.entrants[seat].chips for seat in sorted(self.playing)}
        step.events += (events.KnockedOut(seat) for seat in chips if chips[seat] < rules.min_bet)
        enough = max(rules.min_bet, *chips.values()) if played >= rules.coups else rules.min_bet
        going_on = [seat for seat in chips if chips[seat] >= enough]
        if len(going_on) > 1 and played < rules.coups + rules.playoff_coups:
            self._call_a_coup(going_on, step)
        else:
            self._finish(step)

    def _settle(self, coup: Coup, step: Step) -> None:
        for number in self.playing:
            settlements, _ = settle_stakes(self._house_rules, self.bets[number], coup)
            step.events += (Settled(number, each) for each in settlements)
            net = sum((each.net for each in settlements), ZERO)
            if net > ZERO:
                step.move(Fund.CAGE, Stack(number), net, Reason.WIN)
            else:
                step.move(Stack(number), Fund.CAGE, -net, Reason.LOSS)
            entrant = self.entrants[number]
            course = (*entrant.course, entrant.chips + net)
            self.entrants = self.entrants | {number: replace(entrant, course=course)}
            self._change_seat(number, last_stakes=self.bets[number])

    def _finish(self, step: Step) -> None:
        self._stop(step)
        self.shoes = self.shoes.retired(step, early=True)
        step.tell(events.TournamentEnded(self._standings(self._coups_played)))

    def _stop(self, step: Step) -> None:
        for number, entrant in self.entrants.items():
            step.move(Stack(number), Fund.CAGE, entrant.chips, Reason.TOURNAMENT)
        self.playing, self.bets = (), {}
        self.turn += 1
