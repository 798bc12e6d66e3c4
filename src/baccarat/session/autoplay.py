"""Says what a strategy would stake next at a table. The page makes each bet, or stops asking."""

from collections import Counter
from dataclasses import replace

from baccarat.analysis.strategies.bettors import StrategyBettor
from baccarat.analysis.strategies.files import FROM_FLAGS
from baccarat.analysis.strategies.plans import LARGEST_AMOUNT
from baccarat.analysis.strategies.sessions import PlainSession, SessionEnd, as_dealt
from baccarat.game.errors import InvalidPlanError
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.reports.settings import read_within
from baccarat.reports.trace import tell_reasons, tell_stake
from baccarat.session.lab.systems import read_plan, read_system
from baccarat.session.limits import LONGEST_AUTOPLAY
from baccarat.session.replies import NextStakes
from baccarat.session.requests import AutoplayPlan
from baccarat.table.events import CoupDealt
from baccarat.table.punto_banco.views import PuntoBancoView
from baccarat.text.message import Message, paragraph
from baccarat.wording.rules import title_of

_ENDINGS = {
    SessionEnd.RUIN: Message("Too few chips are left."),
    SessionEnd.STOP_WIN: Message("It reached its stop-win."),
    SessionEnd.STOP_LOSS: Message("It reached its stop-loss."),
    SessionEnd.LENGTH: Message("It has played all its coups."),
}


class Autoplay:
    def __init__(self, rules: Rules, view: PuntoBancoView, asked: AutoplayPlan) -> None:
        self._rules, self._coups = rules, read_within("coups", asked.coups, 1, LONGEST_AUTOPLAY)
        if view.your_chips_down or not view.balance:
            raise InvalidPlanError("To autoplay, have chips in hand and none on the felt.")
        self._bankroll = min(view.balance, LARGEST_AMOUNT)
        fields = asked.model_dump(exclude={"system"})
        plan = read_plan(rules, fields, bankroll=self._bankroll, length=self._coups)
        strategy = plan.fit(read_system(asked.system, FROM_FLAGS, rules))
        for bet in strategy.bets:
            if bet not in rules.bets:
                raise InvalidPlanError("This table does not offer {bet}.", bet=title_of(bet))
        self._bettor = StrategyBettor(rules, strategy)
        self._session = PlainSession(plan, self._bettor)
        self._turn, self._shoe, self._played = view.turn, view.shoes.number, 0
        self._has_staked = False

    def next_stakes(self, view: PuntoBancoView, request_id: str) -> NextStakes:
        """Take in the round that was last staked on, and stake for the next."""
        ending = self._settle(view) if self._has_staked else None
        net = Money.from_cents(self._session.balance) - self._bankroll
        so_far = NextStakes(
            id=request_id, turn=view.turn, stakes=None, played=self._played, net=net,
            words=ending or _ENDINGS[SessionEnd.LENGTH],
        )  # fmt: skip
        if ending:
            return so_far
        self._look_at(view)
        wishes, stakes = (self._session.stake() or {}).values(), Counter[str]()
        self._turn, self._has_staked = view.turn, True
        for wish, cents in wishes:
            stakes[wish.bet or ""] += cents
        told = (
            Message(
                "{stake}. {why}",
                stake=tell_stake(wish.bet, Money.from_cents(cents)),
                why=tell_reasons(wish, is_cut=self._session.is_cut(wish, cents)),
            )
            for wish, cents in wishes
        )
        return replace(
            so_far,
            stakes={bet: Money.from_cents(cents) for bet, cents in (+stakes).items()},
            words=paragraph(*told) or Message("No hand has won yet."),
        )

    def _settle(self, view: PuntoBancoView) -> Message | None:
        """Give the reason to end, if there is one."""
        if view.turn != self._turn + 1 or view.your_chips_down > ZERO:
            return Message("The table has gone on without it.")
        session = self._session
        for nth, dealt in enumerate(x for x in view.last_round if isinstance(x, CoupDealt)):
            self._played += 1
            # Another seat's stakes can have a tie redealt when none of these stand.
            if not nth or session.is_waiting_on_a_redeal:
                session.settle(as_dealt(self._rules, dealt.coup))
        if session.ending:
            return _ENDINGS[session.ending]
        if session.ends_with_the_shoe and not view.shoes.in_play:
            return Message("The shoe is over.")
        return _ENDINGS[SessionEnd.LENGTH] if self._played >= self._coups else None

    def _look_at(self, view: PuntoBancoView) -> None:
        """Go by the table's own roads and cards, which may have begun before this did."""
        onlooker, in_play = self._bettor.onlooker, view.shoes.in_play
        shoe = view.shoes.number + (not in_play)
        if shoe != self._shoe:
            self._shoe = shoe
            self._session.begin_shoe(None)
        board = view.board if in_play or self._rules.shuffle_every_coup else ()
        onlooker.catch_up(
            [each.winner for each in board if each.winner is not Winner.TIE],
            view.seen if in_play else (),
        )
