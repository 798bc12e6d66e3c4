"""Puts the French games' solved play into words."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from baccarat.analysis.solver.banque import Shown
from baccarat.analysis.solver.chemin_de_fer import CheminSolution, Known
from baccarat.analysis.solver.models import Knowledge
from baccarat.text.message import Message, all_of, figure, series

KNOWLEDGE = {
    Knowledge.TOTALS: Message("In choosing, each goes by his total alone."),
    Knowledge.BANKER_CARDS: Message(
        "In choosing, the banker goes by his two cards, and the punter by his total."
    ),
    Knowledge.CARDS: Message("In choosing, each goes by his own two cards."),
}
BANQUE_MODEL = Message("Cards are dealt with replacement, and there is no cagnotte.")
KEY_TO_SHOWN = Message("S is a tableau that stood, and N a natural.")
_LETTERS: dict[Shown, Message] = {"stood": Message("S"), "natural": Message("N")}


def banker_cells(solution: CheminSolution) -> dict[tuple[int, int | None], dict[Known, Fraction]]:
    """Give the chance of drawing with each hand, by its total and the punter's third card."""
    cells: dict[tuple[int, int | None], dict[Known, Fraction]] = defaultdict(dict)
    for (hand, third), chance in solution.banker_draws.items():
        cells[sum(hand) % 10, third][hand] = chance
    return cells


def shown_text(shown: Shown) -> Message:
    return _LETTERS.get(shown) or figure(shown)


def is_mixed(chances: Iterable[Fraction]) -> bool:
    return set(chances) not in ({Fraction(0)}, {Fraction(1)})


def play_text(chance: Fraction) -> Message:
    if 0 < chance < 1:
        return Message("draw {chance:.1%} of the time ({chance})", chance=chance)
    return Message("draw") if chance else Message("stand")


def hand_text(known: Known) -> str:
    return "+".join(map(str, known))


def play_by_hand(hands: dict[Known, Fraction]) -> Message:
    if len(hands) == 1:
        return play_text(*hands.values())
    alike = defaultdict(list)
    for hand, chance in hands.items():
        alike[chance].append(hand_text(hand))
    plays = (
        Message("with {hands}, {play}", hands=series(each), play=play_text(chance))
        for chance, each in alike.items()
    )
    return series(plays, Message("{first}; {last}"))


def tell_banker_cell(total: int, third: int | None, hands: dict[Known, Fraction]) -> Message:
    plays = play_by_hand(hands) if is_mixed(hands.values()) else play_text(max(hands.values()))
    if third is None:
        return Message("{total} when the punter stood: {plays}", total=total, plays=plays)
    return Message("{total} against {third}: {plays}", total=total, third=third, plays=plays)


def tell_banque_cell(total: int, right: Shown, left: Shown, chance: Fraction) -> Message:
    return Message(
        "{total} against right {right}, left {left}: {play}",
        total=total,
        right=shown_text(right),
        left=shown_text(left),
        play=play_text(chance),
    )


def tell_always(totals: Message, *, draws: bool) -> Message:
    if draws:
        return Message("On {on}: always draw.", on=totals)
    return Message("On {on}: always stand.", on=totals)


def plan_texts(plan: Iterable[int]) -> list[Message]:
    """Say what each tableau does on 5."""
    return [Message("draws") if play else Message("stands") for play in plan]


def tell_proof(gains: Iterable[Fraction]) -> Message:
    return Message(
        "Proof: in exact arithmetic, the two sides' best replies gain {gains}.", gains=all_of(gains)
    )
