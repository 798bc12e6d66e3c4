"""The Best play view: the French games' solutions as charts, with their values."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Any

from baccarat.analysis.solver.banque import SHOWN, BanqueSolution, Shown
from baccarat.analysis.solver.chemin_de_fer import THIRD_CARDS, CheminSolution
from baccarat.game.drawing import LOWEST_NATURAL
from baccarat.game.names import CHEMIN_DE_FER
from baccarat.reports.csv_tables import csv_text
from baccarat.reports.solution import SETTINGS, solve, strategies_of
from baccarat.session.lab.answers import (
    FigureRow,
    FigureTable,
    LabAnswer,
    LabPanel,
    LabPart,
    PlayCell,
    PlayChart,
    Prose,
    Tiles,
)
from baccarat.session.lab.questions import CommandLine, LabQuestion, blaming
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message, all_of, figure, in_sense, verbatim
from baccarat.wording import solutions as words


def answer_best_play(question: LabQuestion) -> Iterator[LabAnswer]:
    game = question.text("game") or CHEMIN_DE_FER
    names = [name for name in SETTINGS.get(game, ()) if question.text(name)]
    settings: dict[str, Any] = {name: name == "guided" or question.text(name) for name in names}
    with blaming("game", *names):
        solution = solve(game, **settings)
    (command := CommandLine("solve", game)).add(**settings)
    values = [
        (Message("The punters, per 100 staked"), figure(100 * solution.value, "+.6f")),
        (Message("The banker, per 100 staked"), figure(100 * solution.banker_value, "+.6f")),
    ]
    exactly = Message("The punters' value is exactly {value} of the stake.", value=solution.value)
    proof = words.tell_proof(solution.best_reply_gains.values())
    solved = strategies_of(solution)
    panels = _chemin_de_fer(solved) if isinstance(solved, CheminSolution) else _banque(solved)
    worth: list[LabPart] = [Tiles(values), *(Prose(x, is_aside=True) for x in (exactly, proof))]
    punter = [{"side": "punter", "hand": x, "draw": float(y)} for x, y in solution.punter.items()]
    rows = [
        *({"side": "banker", **row} for row in solution.rows()),
        *punter,
        {"side": "punter", "value": float(solution.value)},
        {"side": "banker", "value": float(solution.banker_value)},
    ]
    yield LabAnswer(
        headline=Message(
            "When both sides play their best, the punters lose {loss:.2f} for each 100 staked.",
            loss=-100 * solution.value,
        ),
        panels=[LabPanel(Message("What the game is worth"), worth), *panels],
        command=command.line(),
        files=command.files,
        csv=csv_text(rows, CURRENT_READER.get()),
    )


def _chemin_de_fer(solution: CheminSolution) -> list[LabPanel]:
    fives = [
        FigureRow([verbatim(words.hand_text(five)), words.play_text(chance)])
        for five, chance in solution.punter_draws.items()
    ]
    by_cell, totals = words.banker_cells(solution), range(LOWEST_NATURAL)
    chart = PlayChart(
        title=Message("The banker, by his total and the punter's third card"),
        down=Message("His total"),
        across=Message("The punter's third card"),
        rows=list(map(figure, totals)),
        columns=[words.shown_text("stood" if third is None else third) for third in THIRD_CARDS],
        cells=[
            [
                _cell(hands.values(), words.tell_banker_cell(total, third, hands))
                for third in THIRD_CARDS
                for hands in [by_cell[total, third]]
            ]
            for total in totals
        ],
    )
    punter = FigureTable(
        Message("The punter on 5"), [Message("Hand"), in_sense("choice", "Play")], fives
    )
    knowledge = Prose(words.KNOWLEDGE[solution.model.knowledge], is_aside=True)
    stood = Prose(Message("S is a punter who stood."), is_aside=True)
    return [
        LabPanel(Message("The banker"), [chart, stood]),
        LabPanel(Message("The punter on 5"), [punter, knowledge]),
    ]


def _banque(solution: BanqueSolution) -> list[LabPanel]:
    def cell(total: int, right: Shown, left: Shown) -> PlayCell | None:
        if not solution.matters(total, right, left):
            return None
        chance = solution.banker_draws[total, right, left]
        return _cell([chance], words.tell_banque_cell(total, right, left, chance))

    always, varying = solution.totals_by_play()
    simple = [Prose(words.tell_always(all_of(x), draws=draws)) for draws, x in always.items()]
    labels = list(map(words.shown_text, SHOWN))
    charts = [
        PlayChart(
            title=Message("On {total}", total=total),
            down=Message("The right's third card"),
            across=Message("The left's third card"),
            rows=labels,
            columns=labels,
            cells=[[cell(total, right, left) for left in SHOWN] for right in SHOWN],
        )
        for total in varying
    ]
    plans = [
        FigureRow([*words.plan_texts(plan), figure(chance, ".1%")])
        for plan, chance in solution.plans.items()
    ]
    title, headings = Message("The tableaux on 5"), (Message("Right"), Message("Left"))
    return [
        LabPanel(Message("The banker"), [*simple, Prose(words.KEY_TO_SHOWN), *charts]),
        LabPanel(
            title,
            [
                Prose(Message("One coin picks a plan for both before the deal.")),
                FigureTable(title, [*headings, Message("Chance")], plans),
                Prose(words.BANQUE_MODEL, is_aside=True),
            ],
        ),
    ]


def _cell(chances: Collection[Fraction], meaning: Message) -> PlayCell:
    if words.is_mixed(chances):
        return PlayCell("mixed", meaning)
    return PlayCell("draw" if any(chances) else "stand", meaning)
