"""Paying a bet, and taking the house's share, under any rules."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from baccarat.analysis.odds.prices import endings_of
from baccarat.analysis.odds.pricing import odds
from baccarat.game.bets import HAND_BETS, MAIN_BETS, Bet, PayLine
from baccarat.game.coup import Coup
from baccarat.game.money import ZERO, Money
from baccarat.game.rules.french import FrenchRules, settle_punter
from baccarat.game.rules.pay_lines import write_line
from baccarat.game.rules.punto_banco import Rules
from baccarat.game.score import Winner
from baccarat.game.settlement import Result
from baccarat.text.message import Message, paragraph
from baccarat.training.questions import AnswerOption, Explanation, Problem, Quiz, shown
from baccarat.training.stacked_fates import coup_with_fate
from baccarat.wording.bets import condition_text, pay_text, percent_text
from baccarat.wording.narration import tell_coup, tell_settlement
from baccarat.wording.rules import short_amount, title_of

_STAKES = [
    Money(chips) for chips in (*range(5, 200, 5), *range(200, 1000, 25), *range(1000, 5001, 250))
]
# A win at uneven odds is the dealer's daily sum, so each size of stake is a case of its own.
_SIZES = {
    "small": slice(19),
    "middling": slice(19, 39),
    "large": slice(39, 71),
    "high": slice(71, None),
}
_COMMISSION, _WIN = "commission", "win"
_KEYS = {Result.LOSE: "l", Result.PUSH: "p", Result.STANDING: "p"}
_LOSES = AnswerOption("l", "it loses", Message("It loses"))
_PUSH = AnswerOption("p", "push (stake back)", Message("Push (stake back)"))
_REDEAL = AnswerOption("p", "push, or left for a redeal", Message("Push, or left for a redeal"))


def cases(rules: Rules | FrenchRules) -> dict[str, Message]:
    """Name each way that each bet can end, or at a French table the two parts of a bank's win."""
    return dict(_cases(rules))


@lru_cache(maxsize=16)
def _cases(rules: Rules | FrenchRules) -> list[tuple[str, Message]]:
    prefix = f"payouts/{rules.name}"
    if isinstance(rules, FrenchRules):
        return [
            (f"{prefix}/bank/0/{_WIN}/any", Message("What a bank keeps")),
            (f"{prefix}/bank/0/{_COMMISSION}/any", Message("The cagnotte")),
        ]
    found = []
    for name, priced in odds(rules).bets.items():
        bet = rules.bets[name]
        for ending, line in zip(endings_of(rules, bet), priced.lines, strict=True):
            if not line.ways:
                continue
            paying = bet.line_of(ending.fate)
            is_uneven = paying and paying.net_odds.denominator > 1 and name in HAND_BETS
            found += [
                (f"{prefix}/{name}/{_endings(bet)[ending.fate]}/{part}/{size}", title)
                for part, title in _parts(title_of(name), paying)
                for size in (_SIZES if is_uneven else ["any"])
            ]
    return found


def _parts(bet: Message, line: PayLine | None) -> Iterator[tuple[str, Message]]:
    """Name what can be asked about one of a bet's fates."""
    condition = condition_text(line) if line else Message("no win")
    yield _WIN, Message("{bet} ({condition})", bet=bet, condition=condition)
    if line and line.commission:
        yield (
            _COMMISSION,
            Message("Commission on {bet} ({condition})", bet=bet, condition=condition),
        )


def _endings(bet: Bet) -> dict[int, str]:
    """Name each fate of a bet by its conditions, which stay when its lines are put in new order."""
    lines = (
        "&".join(
            f"{fact}={','.join(map(str, values))}"
            for fact, values in write_line(line)["when"].items()
        )
        for line in bet.pays
    )
    return {Bet.LOST: "lost", Bet.TIED: "tied", **dict(enumerate(lines))}


def _fate(bet: Bet, ending: str) -> int:
    return next(fate for fate, name in _endings(bet).items() if name == ending)


def former_cases(rules: Rules | FrenchRules) -> dict[str, str]:
    """Map the names that the first release stored, which held a line's position, to today's."""
    if isinstance(rules, FrenchRules):
        return {}
    return {
        f"{prefix}/{name}/{_fate(rules.bets[name], ending)}/{part}/{size}": case
        for case in cases(rules)
        for prefix, name, ending, part, size in [case.rsplit("/", 4)]
    }


def is_a_main_bet(case: str) -> bool:
    """Say whether a case is about Player, Banker or Tie."""
    return case.split("/")[-4] in MAIN_BETS


def exercise(case: str, rules: Rules | FrenchRules, random: Random) -> list[Quiz]:
    """Ask about a random stake, on a coup that is stacked for this case."""
    _, name, ending, part, size = case.rsplit("/", 4)
    if isinstance(rules, FrenchRules):
        stake = _stake(rules.min_bet, rules.max_bank, random)
        return [ask_about_a_bank(rules, stake, of_the_house=part == _COMMISSION, case=case)]
    bet = rules.bets[name]
    stake = _stake(bet.minimum, bet.maximum, random, size if name in HAND_BETS else "small")
    coup = coup_with_fate(rules, bet, _fate(bet, ending), random)
    return [ask_what_it_pays(rules, name, stake, coup, commission=part == _COMMISSION, case=case)]


def ask_what_it_pays(
    rules: Rules,
    name: str,
    stake: Money,
    coup: Coup,
    *,
    commission: bool = False,
    case: str | None = None,
) -> Quiz:
    """Ask what a stake wins on a coup, or else what the `commission` on it is."""
    paid = rules.settle(name, stake, coup)
    asked = (
        Message("What is the commission?")
        if commission
        else Message("What does it win, without the stake?")
    )
    if asks_the_loss := paid.result is Result.LOSE and paid.net != -stake:
        asked = Message("How much does it lose?")
    is_redealt = name in HAND_BETS and rules.on_tie == "redeal"
    table, bet = title_of(rules.name), title_of(name)
    pay_table = tuple(
        Message("{pay} if {condition}.", pay=pay_text(line), condition=condition_text(line))
        for line in rules.bets[name].pays
    )
    question = Problem(
        hands=shown(player=coup.player.cards, banker=coup.banker.cards),
        prompt=paragraph(
            Message(
                "{table} table: {stake} is on {bet}.",
                table=table,
                stake=short_amount(stake),
                bet=bet,
            ),
            asked,
        ),
        options=() if commission or asks_the_loss else (_LOSES, _REDEAL if is_redealt else _PUSH),
        takes_amount=True,
        help=pay_table,
    )
    reasons = [tell_coup(coup)[-1].sentence, tell_settlement(paid, coup, rules, bet)]
    if paid.result is Result.LOSE and name not in HAND_BETS and not asks_the_loss:
        reasons += [Message("It would pay:"), *pay_table]
    right = str(paid.commission) if commission else _KEYS.get(paid.result, str(paid.net))
    if asks_the_loss:
        return Quiz(question, Explanation(right=(str(-paid.net),), reasons=tuple(reasons)), case)
    nothing = (
        {}
        if commission or right == str(ZERO)
        else {ZERO: right if right in _KEYS.values() else "p", -stake: "l"}
    )
    return Quiz(question, Explanation(right=(right,), reasons=tuple(reasons)), case, nothing)


def ask_about_a_bank(
    rules: FrenchRules, won: Money, *, of_the_house: bool, case: str | None = None
) -> Quiz:
    """Ask for the bank's share of what it has won, or else for the house's."""
    paid = rules.settle_bank([settle_punter(rules.tableaux[0], won, Winner.BANKER)])
    situation = Message(
        "{table}: a bank wins {amount}.", table=title_of(rules.name), amount=short_amount(won)
    )
    asked = (
        Message("What is the cagnotte?")
        if of_the_house
        else Message("What does it gain, after the cagnotte?")
    )
    reason = Message(
        "The house takes {share} of {amount}, which is {commission}, and the bank gains {net}.",
        share=percent_text(rules.cagnotte),
        amount=won,
        commission=paid.commission,
        net=paid.net,
    )
    return Quiz(
        Problem(prompt=paragraph(situation, asked), takes_amount=True),
        Explanation(right=(str(paid.commission if of_the_house else paid.net),), reasons=(reason,)),
        case,
    )


def _stake(least: Money, most: Money, random: Random, size: str = "any") -> Money:
    sized = _STAKES[_SIZES.get(size, slice(None))]
    return random.choice([stake for stake in sized if least <= stake <= most] or [least, most])
