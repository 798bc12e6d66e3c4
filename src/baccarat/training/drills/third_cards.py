"""Who draws: one cell of the chart at a time, or a whole coup called as a dealer would."""

from random import Random

from baccarat.game.coup import Coup, Hand
from baccarat.game.drawing import Side
from baccarat.text.message import Message
from baccarat.training.questions import AnswerOption, Explanation, Problem, Quiz, shown
from baccarat.training.stacking import coup_through
from baccarat.wording.narration import tell_coup
from baccarat.wording.rule_chart import CELLS, cells_of_coup
from baccarat.wording.rules import title_of

CELL_CASE = "cell/"
DRAW_OR_STAND = (
    AnswerOption("d", "draw", Message("Draw")),
    AnswerOption("s", "stand", Message("Stand")),
)
MAIN_RESULTS = tuple(
    AnswerOption(name[0], name, title_of(name)) for name in ("player", "tie", "banker")
)

_FIRST_CALLS = (
    AnswerOption("n", "natural, no cards", Message("Natural, no cards")),
    AnswerOption("d", "player draws", Message("Player draws")),
    AnswerOption("s", "player stands", Message("Player stands")),
)


def cases(_: object) -> dict[str, Message]:
    """Name each cell of the rule chart."""
    return {CELL_CASE + name: cell.in_words() for name, cell in CELLS.items()}


def one_cell(case: str, _: object, random: Random) -> list[Quiz]:
    """Ask about one hand of a random coup that passes through this cell."""
    cell = CELLS[case.removeprefix(CELL_CASE)]
    coup = coup_through(cell.id, random)
    # The trap in a natural is the other hand, which would otherwise draw.
    side = next(each for each in Side if (each is cell.side) != cell.is_natural)
    return [ask_if_it_draws(coup, side, case)]


def whole_coup(case: str, _: object, random: Random) -> list[Quiz]:
    """Ask for every call, in order, of a random coup that passes through this cell."""
    coup = coup_through(case.removeprefix(CELL_CASE), random)
    cells, beats = cells_of_coup(coup), tell_coup(coup)
    is_natural = coup.player.natural or coup.banker.natural
    opening = Quiz(
        Problem(
            hands=shown(totals=False, player=coup.player.cards[:2], banker=coup.banker.cards[:2]),
            prompt=Message("Your call?"),
            options=_FIRST_CALLS,
        ),
        Explanation(
            right=("n" if is_natural else _play(coup.player),),
            reasons=(beats[0].sentence,),
            cells=cells if is_natural else cells[:1],
        ),
        case if is_natural else CELL_CASE + cells[0],
    )
    if is_natural:
        return [opening, ask_who_wins(coup, totals=False)]
    return [
        opening,
        ask_if_it_draws(coup, Side.BANKER, CELL_CASE + cells[1], totals=False),
        ask_who_wins(coup, totals=False),
    ]


def ask_if_it_draws(
    coup: Coup, side: Side, case: str | None = None, *, totals: bool = True
) -> Quiz:
    """Show a coup as it stood at one hand's turn, and ask whether that hand draws."""
    cells, beats = cells_of_coup(coup), tell_coup(coup)
    is_banker = side is Side.BANKER
    is_natural = coup.player.natural or coup.banker.natural
    player = coup.player.cards if is_banker else coup.player.cards[:2]
    if not is_banker:
        prompt = Message("Does Player draw or stand?")
    elif player[2:]:
        prompt = Message("Player has drawn. Does Banker draw or stand?")
    else:
        prompt = Message("Player has no third card. Does Banker draw or stand?")
    question = Problem(
        hands=shown(totals=totals, player=player, banker=coup.banker.cards[:2]),
        prompt=prompt,
        options=DRAW_OR_STAND,
    )
    turn = 1 if is_banker and not is_natural else 0
    solution = Explanation(
        right=(_play(coup.banker if is_banker else coup.player),),
        reasons=(beats[turn].sentence,),
        cells=cells if is_natural else cells[turn : turn + 1],
    )
    return Quiz(question, solution, case)


def ask_who_wins(coup: Coup, *, totals: bool = True) -> Quiz:
    """Show a finished coup, and ask for its result."""
    hands = {"player": coup.player.cards, "banker": coup.banker.cards}
    return Quiz(
        Problem(
            hands=shown(totals=totals, **hands),
            prompt=Message("Who wins?"),
            options=MAIN_RESULTS,
        ),
        Explanation(
            right=(coup.winner[0],),
            reasons=(tell_coup(coup)[-1].sentence,),
            hands=() if totals else shown(totals=True, **hands),
        ),
    )


def _play(hand: Hand) -> str:
    return "d" if hand.cards[2:] else "s"
