"""The best play at chemin de fer and banque, and what each game is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias

from baccarat.analysis.solver.models import CAGNOTTE_LIMIT, CheminModel, Knowledge
from baccarat.game.errors import InvalidRulesError, blamed_on
from baccarat.game.json_form import exact_text, with_exact
from baccarat.game.names import BANQUE, CHEMIN_DE_FER
from baccarat.game.rules.values import read_exact
from baccarat.game.shoe import MOST_DECKS
from baccarat.text.message import one_of, setting
from baccarat.text.quoting import quoted
from baccarat.text.tables import Rows, Tabular

if TYPE_CHECKING:
    from baccarat.analysis.solver.banque import BanqueSolution
    from baccarat.analysis.solver.chemin_de_fer import CheminSolution

Exact: TypeAlias = Fraction | str | float
SETTINGS = {CHEMIN_DE_FER: ("decks", "knowledge", "guided", "cagnotte"), BANQUE: ("share",)}
_DECKS = {str(count): count for count in range(1, MOST_DECKS + 1)} | {"infinite": None, "inf": None}


@dataclass(frozen=True, kw_only=True)
class Solution(Tabular):
    """An equilibrium of a French game, as given by :func:`solve`. Every figure is exact."""

    game: str
    """``"chemin-de-fer"`` or ``"banque"``."""
    value: Fraction
    """What the punters gain, on average, for each chip staked."""
    banker_value: Fraction
    """What the banker gains likewise, after any cagnotte."""
    best_reply_gains: Mapping[str, Fraction]
    """The most that the ``"punter"`` or the ``"banker"`` could gain by playing otherwise: zero."""
    punter: Mapping[str, Fraction] = field(repr=False)
    """The chance of drawing on each 5, keyed by its total or its two values: ``"5"`` or ``"0,5"``.
    At banque, the chance of each plan for the two tableaux' fives, such as ``"stand,draw"``."""
    banker: Mapping[str, Mapping[str, Fraction]] = field(repr=False)
    """The chance of drawing, by the banker's hand, keyed likewise, and then by the value of the
    punter's third card or ``"stood"``. At banque each tableau shows one, or ``"natural"``."""
    _solved: "CheminSolution | BanqueSolution" = field(repr=False, compare=False)
    _settings: dict[str, Any] = field(repr=False)

    def rows(self) -> Rows:
        """Gives the banker's strategy, with the keys ``hand``, ``against`` and ``draw``."""
        return [
            {"hand": hand, "against": against, **with_exact(draw=chance)}
            for hand, chances in self.banker.items()
            for against, chance in chances.items()
        ]


def solve(
    game: str,
    *,
    decks: int | str | None = None,
    knowledge: str | None = None,
    guided: bool | None = None,
    cagnotte: Exact | None = None,
    share: Exact | None = None,
) -> Solution:
    """Finds the best play for both sides of a French game.

    >>> solve("chemin-de-fer", decks="infinite").value
    Fraction(-679568, 53094899)

    :param game: ``"chemin-de-fer"``, which takes the next four, or ``"banque"``.
    :param decks: 1 to 24, or ``"infinite"``. Defaults to 6.
    :param knowledge: Who goes by his two cards and not just his total: ``"cards"`` for both sides,
        which is the default, ``"banker-cards"`` or ``"totals"``.
    :param guided: Whether the banker is bound to the punto banco table. Defaults to ``False``.
    :param cagnotte: The house's share of a win, such as ``"5%"``, below 10%. Defaults to 0.
    :param share: At banque, the part of the stakes on the right tableau. Defaults to a half.
    :raises: :exc:`InvalidRulesError` if a setting is out of range, or is of the other game.
    """
    if game not in SETTINGS:
        raise InvalidRulesError(
            "Solve {solvers}, not {game}.", solvers=one_of(SETTINGS), game=quoted(game)
        )
    settings: dict[str, Any] = {
        "decks": decks, "knowledge": knowledge, "guided": guided, "cagnotte": cagnotte,
        "share": share,
    }  # fmt: skip
    given = {name: value for name, value in settings.items() if value is not None}
    for name in given:
        if name not in SETTINGS[game]:
            raise InvalidRulesError(
                "{setting} is not a setting of {game}.", setting=setting(name), game=game
            )
    return _chemin_de_fer(**given) if game == CHEMIN_DE_FER else _banque(**given)


def strategies_of(solution: Solution) -> "CheminSolution | BanqueSolution":
    """Give the solver's own form of a solution, to draw charts from."""
    return solution._solved


def solution_json(solution: Solution) -> dict[str, Any]:
    def exactly(chances: Mapping[str, Fraction]) -> dict[str, str]:
        return {key: exact_text(chance) for key, chance in chances.items()}

    return {
        **with_exact(value=solution.value, banker_value=solution.banker_value),
        "best_reply_gains": exactly(solution.best_reply_gains),
        **solution._settings,
        "punter" if solution.game == CHEMIN_DE_FER else "tableaux": exactly(solution.punter),
        "banker": {hand: exactly(chances) for hand, chances in solution.banker.items()},
    }


def _chemin_de_fer(
    *, decks: object = 6, knowledge: str = "cards", guided: bool = False, cagnotte: Exact = 0
) -> Solution:
    if str(decks).lower() not in _DECKS:
        raise InvalidRulesError(
            "{setting} takes 1 to {most}, or infinite, not {given}.",
            setting=setting("decks"),
            most=MOST_DECKS,
            given=quoted(decks),
        )
    if knowledge not in tuple(Knowledge):
        raise InvalidRulesError(
            "{setting} takes {choices}, not {given}.",
            setting=setting("knowledge"),
            choices=one_of(Knowledge),
            given=quoted(knowledge),
        )
    taken = _fraction("cagnotte", cagnotte)
    if not 0 <= taken < CAGNOTTE_LIMIT:
        raise InvalidRulesError(
            "{setting} must be at least 0 and below 10%, such as 5% or 0.05.",
            setting=setting("cagnotte"),
        )
    from baccarat.analysis.solver.chemin_de_fer import solve_chemin_de_fer

    model = CheminModel(_DECKS[str(decks).lower()], Knowledge(knowledge), guided, taken)
    solved = solve_chemin_de_fer(model)
    punter = {_key(five): chance for five, chance in solved.punter_draws.items()}
    banker = {
        (_key(hand), "stood" if third is None else str(third)): chance
        for (hand, third), chance in solved.banker_draws.items()
    }
    settings = vars(model) | with_exact(cagnotte=taken)
    return _solution(CHEMIN_DE_FER, solved, settings, punter, banker)


def _banque(*, share: Exact = "1/2") -> Solution:
    on_right = _fraction("share", share)
    if not 0 <= on_right <= 1:
        raise InvalidRulesError(
            "{setting} runs from 0 to 1, such as 1/2 or 0.25, not {given}.",
            setting=setting("share"),
            given=quoted(share),
        )
    from baccarat.analysis.solver.banque import solve_banque

    solved = solve_banque(on_right)
    plans = {
        ",".join("draw" if draws else "stand" for draws in plan): chance
        for plan, chance in solved.plans.items()
    }
    banker = {(str(each[0]), _key(each[1:])): draw for each, draw in solved.banker_draws.items()}
    return _solution(BANQUE, solved, with_exact(share=on_right), plans, banker)


def _solution(
    game: str,
    solved: "CheminSolution | BanqueSolution",
    settings: dict[str, Any],
    punter: dict[str, Fraction],
    banker: dict[tuple[str, str], Fraction],
) -> Solution:
    profile, by_hand = solved.profile, dict[str, dict[str, Fraction]]()
    for (hand, against), chance in banker.items():
        by_hand.setdefault(hand, {})[against] = chance
    return Solution(
        game=game,
        value=profile.value(profile.game.punter),
        banker_value=profile.value(profile.game.banker),
        best_reply_gains=dict(zip(("punter", "banker"), profile.best_reply_gains(), strict=True)),
        punter=punter,
        banker=by_hand,
        _solved=solved,
        _settings=settings,
    )


def _fraction(name: str, given: Exact) -> Fraction:
    with blamed_on(setting(name)):
        return read_exact(given)


def _key(known: tuple[object, ...]) -> str:
    return ",".join(map(str, known))
