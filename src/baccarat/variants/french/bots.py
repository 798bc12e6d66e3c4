"""Computer players at the French games. They draw by the solved game."""

from dataclasses import dataclass
from random import Random

from baccarat.game.money import CENT, ZERO, Money
from baccarat.game.rules.french import FrenchRules
from baccarat.table.actions import Action, Choice, Choose, LegalAction, TakeChips
from baccarat.table.french.terms import Question
from baccarat.table.french.views import FrenchView
from baccarat.variants.french.advice import advise
from baccarat.variants.styles import LARGEST_RISK, STYLES, Style, amount_about


def next_action(view: FrenchView, rules: FrenchRules, name: str) -> Action | None:
    """Give what the computer player with this view does now, if anything."""
    if view.balance + view.your_chips_down < LARGEST_RISK * rules.min_bank:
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
        if not legal or not legal.least or LARGEST_RISK * legal.least > self.view.balance:
            return False
        return self.whim.random() < eagerness * self.style.nerve

    def _about(self, usual: Money, step: Money, legal: LegalAction) -> Money:
        return amount_about(usual, step, legal, self.view.balance, self.whim)
