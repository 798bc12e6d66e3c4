"""Who draws: one cell of the chart at a time, or a whole coup called as a dealer would."""

from random import Random

from baccarat.game.coup import Coup, Hand
from baccarat.game.drawing import Side
from baccarat.training.questions import Problem, Solution, Step, options, shown
from baccarat.training.stacking import coup_through
from baccarat.wording.narration import tell_coup
from baccarat.wording.rule_chart import CELLS, cells_of_coup

CELL_CASE = "cell/"
DRAW_OR_STAND = options(d="Draw", s="Stand")


def cases(_: object) -> dict[str, str]:
    return {CELL_CASE + name: cell.in_words() for name, cell in CELLS.items()}


def one_cell(case: str, _: object, random: Random) -> list[Step]:
    cell = CELLS[case.removeprefix(CELL_CASE)]
    coup = coup_through(cell.id, random)
    # The trap in a natural is the other hand, which would otherwise draw.
    side = next(each for each in Side if (each is cell.side) != cell.is_natural)
    return [ask_if_it_draws(coup, side, case)]


def whole_coup(case: str, _: object, random: Random) -> list[Step]:
    coup = coup_through(case.removeprefix(CELL_CASE), random)
    cells, beats = cells_of_coup(coup), tell_coup(coup)
    is_natural = coup.player.natural or coup.banker.natural
    opening = Step(
        Problem(
            hands=shown(totals=False, player=coup.player.cards[:2], banker=coup.banker.cards[:2]),
            prompt="Your call?",
            options=options(n="Natural, no cards", d="Player draws", s="Player stands"),
        ),
        Solution(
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
) -> Step:
    cells, beats = cells_of_coup(coup), tell_coup(coup)
    is_banker = side is Side.BANKER
    is_natural = coup.player.natural or coup.banker.natural
    player = coup.player.cards if is_banker else coup.player.cards[:2]
    so_far = ("Player has drawn. " if player[2:] else "Player has no third card. ") * is_banker
    question = Problem(
        hands=shown(totals=totals, player=player, banker=coup.banker.cards[:2]),
        prompt=f"{so_far}Does {side.title()} draw or stand?",
        options=DRAW_OR_STAND,
    )
    turn = is_banker and not is_natural
    solution = Solution(
        right=(_play(coup.banker if is_banker else coup.player),),
        reasons=(beats[turn].sentence,),
        cells=cells if is_natural else cells[turn : turn + 1],
    )
    return Step(question, solution, case)


def ask_who_wins(coup: Coup, *, totals: bool = True) -> Step:
    hands = {"player": coup.player.cards, "banker": coup.banker.cards}
    return Step(
        Problem(
            hands=shown(totals=totals, **hands),
            prompt="Who wins?",
            options=options(p="Player", t="Tie", b="Banker"),
        ),
        Solution(
            right=(coup.winner[0],),
            reasons=(tell_coup(coup)[-1].sentence,),
            hands=() if totals else shown(totals=True, **hands),
        ),
    )


def _play(hand: Hand) -> str:
    return "d" if hand.cards[2:] else "s"
