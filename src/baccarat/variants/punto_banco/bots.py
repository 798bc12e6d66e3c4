"""Computer players at punto banco."""

from random import Random

from baccarat.game.bets import HAND_BETS
from baccarat.game.money import Money
from baccarat.game.rules.punto_banco import Rules
from baccarat.table.actions import Action, PlaceBets, Ready, TakeChips
from baccarat.table.punto_banco.stakes import held
from baccarat.table.punto_banco.views import PuntoBancoView
from baccarat.variants.styles import STYLES, amount_about

_USUAL_CHIP = Money(5)


def next_bets(rules: Rules, view: PuntoBancoView, name: str) -> tuple[Action, ...]:
    """Bet, and be ready as soon as anyone else is, so as never to set the pace."""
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
        stake = amount_about(unit * units, unit, legal, view.balance, whim)
        if held(rules, stakes | {str(legal.option): stake}) <= view.balance:
            stakes[str(legal.option)] = stake
    return (PlaceBets(view.turn, stakes), *ready)
