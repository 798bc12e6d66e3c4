"""Computer players. They draw by the solved game, and each has its own way with money."""

from dataclasses import dataclass
from random import Random

from baccarat.game.bets import HAND_BETS
from baccarat.game.money import CENT, ZERO, Money
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Action, Choice, Choose, LegalAction, PlaceBets, Ready, TakeChips
from baccarat.table.french.terms import Question
from baccarat.table.french.views import FrenchView
from baccarat.table.punto_banco.stakes import total
from baccarat.table.views import PuntoBancoView
from baccarat.variants.french.advice import advise


@dataclass(frozen=True)
class Style:
    bank: int
    """Its usual bank, in minimum banks."""
    stake: int
    """Its usual stake, in minimum stakes."""
    nerve: float
    """The chance that it takes a big risk which it can afford: banco, half, a passed bank."""
    greed: float
    """It gives up the bank once that has grown to this many times its usual one."""


STYLES = {
    "Owl": Style(bank=3, stake=2, nerve=0.04, greed=1.8),
    "Fox": Style(bank=4, stake=4, nerve=0.15, greed=3),
    "Bull": Style(bank=6, stake=8, nerve=0.3, greed=5),
    "Hare": Style(bank=2, stake=3, nerve=0.1, greed=1.4),
    "Mole": Style(bank=2, stake=1, nerve=0.02, greed=2),
    "Lynx": Style(bank=5, stake=5, nerve=0.2, greed=2.5),
    "Wren": Style(bank=1, stake=2, nerve=0.08, greed=4),
    "Boar": Style(bank=7, stake=6, nerve=0.25, greed=2),
    "Stoat": Style(bank=3, stake=3, nerve=0.18, greed=6),
    "Heron": Style(bank=5, stake=2, nerve=0.05, greed=1.6),
}
# No one risk takes more than this part of what a computer player has.
_LARGEST_RISK = 3
_USUAL_CHIP = Money(5)


def next_bets(view: PuntoBancoView, name: str) -> tuple[Action, ...]:
    """At punto banco. It is ready as soon as anyone else is, so it never sets the pace."""
    own = next(seat for seat in view.seats if seat.number == view.your_seat)
    if own.ready:
        return ()
    ready = (Ready(view.turn),) if any(seat.ready for seat in view.seats) else ()
    if own.stakes:
        return ready
    room = {legal.option: legal for legal in view.legal_actions if legal.action is PlaceBets}
    hands = [room[bet] for bet in HAND_BETS if bet in room]
    if not hands:
        return (TakeChips(),) if view.allows(TakeChips) else ready

    whim, style = Random(f"{view.shoes.next_commitment} {view.turn} {name}"), STYLES[name]
    chosen = [(whim.choice(hands), style.stake)]
    sides = [legal for bet, legal in room.items() if bet not in HAND_BETS]
    if sides and whim.random() < style.nerve:
        chosen.append((whim.choice(sides), 1))
    stakes: dict[str, Money] = {}
    for legal, units in chosen:
        assert legal.least
        unit = max(legal.least, _USUAL_CHIP)
        stake = _about(unit * units, unit, legal, view.balance, whim)
        if total(stakes) + stake <= view.balance:
            stakes[str(legal.option)] = stake
    return (PlaceBets(view.turn, stakes), *ready)


def next_action(view: FrenchView, rules: FrenchRules, name: str) -> Action | None:
    """What the computer player with this view of a French table does now, if anything."""
    if view.balance + view.your_chips_down < _LARGEST_RISK * rules.min_bank:
        return TakeChips()
    if not view.asked or view.asked.seat != view.your_seat:
        return None
    if view.asked.question is Question.THIRD_CARD:
        return Choose(view.turn, advise(view, rules).best)
    # Seeded by the moment, so that a practice game, or a game reloaded, goes the same way.
    whim = Random(f"{view.shoes.next_commitment} {view.turn}")
    choice, amount = _Gambler(view, rules, STYLES[name], whim).answer(view.asked.question)
    return Choose(view.turn, choice, amount)


@dataclass(frozen=True)
class _Gambler:
    view: FrenchView
    rules: FrenchRules
    style: Style
    whim: Random

    def answer(self, question: Question) -> tuple[Choice, Money | None]:
        view, usual_bank = self.view, self.style.bank * self.rules.min_bank
        choices, bank = view.choices, view.bank.amount if view.bank else ZERO
        if question is Question.STAKE:
            return self._stake()
        if Choice.BANK in choices:
            return Choice.BANK, self._about(usual_bank, self.rules.min_bank, choices[Choice.BANK])
        if Choice.BID in choices:
            bid = self._about(usual_bank, self.rules.min_bank, choices[Choice.BID])
            # It opens the bidding if need be, but does not always fight for the bank.
            if not bank or (bid > bank + CENT and self.whim.random() < 0.3 + self.style.nerve):
                return Choice.BID, bid
        if self._dares(Choice.TAKE):
            return Choice.TAKE, None
        if Choice.REFILL in choices and self.whim.random() < 2 * self.style.nerve:
            refill = self._about(usual_bank, self.rules.min_bank, choices[Choice.REFILL])
            return Choice.REFILL, refill
        wanted = min(usual_bank.cents * self.style.greed, self.rules.max_bank.cents)
        if Choice.DEAL in choices and bank.cents < wanted:
            return Choice.DEAL, None
        assert view.default
        return view.default, None

    def _stake(self) -> tuple[Choice, Money | None]:
        view = self.view
        chasing = view.suivi == view.your_seat
        if self._dares(Choice.BANCO, 2 if chasing else 0.25):
            return Choice.BANCO, None
        if self._dares(Choice.AVEC, 0.4):
            return Choice.AVEC, None
        # It sits out now and then, but never so as to leave a bank with no stake against it.
        if Choice.STAKE not in view.choices or (view.calls and self.whim.random() < 0.15):
            return Choice.DECLINE, None
        astride = Choice.CHEVAL in view.choices and self.whim.random() < 0.25
        choice = Choice.CHEVAL if astride else Choice.STAKE
        minimum = self.rules.min_bet
        stake = self._about(self.style.stake * minimum, minimum, view.choices[choice])
        return choice, min(stake, view.uncovered or stake)

    def _dares(self, choice: Choice, eagerness: float = 1) -> bool:
        legal = self.view.choices.get(choice)
        if not legal or not legal.least or _LARGEST_RISK * legal.least > self.view.balance:
            return False
        return self.whim.random() < eagerness * self.style.nerve

    def _about(self, usual: Money, step: Money, legal: LegalAction) -> Money:
        return _about(usual, step, legal, self.view.balance, self.whim)


def _about(usual: Money, step: Money, legal: LegalAction, balance: Money, whim: Random) -> Money:
    """A round amount near the usual one, within its means and the limits."""
    assert legal.least
    assert legal.most
    wanted = min(usual.cents * (0.6 + 0.8 * whim.random()), balance.cents / _LARGEST_RISK)
    return max(legal.least, min(step * int(wanted / step.cents + 0.5), legal.most))
