from typing import Any

import click

from baccarat.cli import options
from baccarat.cli.options import UsageError, print_json
from baccarat.game.cards import read_cards, write_cards
from baccarat.game.coup import coup_as_json
from baccarat.game.money import ZERO, Money, read_stake
from baccarat.game.rounds import fresh_coups, play_round, stacked_coups
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.game.settlement import Result, Settlement
from baccarat.text.quoting import quoted


@click.command()
@options.rules_option
@click.option("--cards", metavar="CARDS", help='The cards in shoe order, such as "9h 2c Kd 3s".')
@options.seed_option("Deal the first coup of this practice game.")
@click.option(
    "--bet", "bets", metavar="NAME=STAKE", multiple=True, help="A bet to settle; can repeat."
)
@options.report_options
def deal(
    *, source: str, cards: str | None, seed: str | None, bets: tuple[str, ...], as_json: bool
) -> None:
    """Deal and explain one coup, and settle bets on it.

    Cards 1 and 3 go to Player, and 2 and 4 to Banker. Nothing is saved.
    """
    if cards is not None and seed is not None:
        raise UsageError("Give --cards or --seed, not both.")
    rules = Rules.load(source)
    stakes = _read_stakes(bets, rules)
    given = () if cards is None else read_cards(cards)
    coups = fresh_coups(rules, seed) if cards is None else stacked_coups(rules, given)
    played = play_round(rules, stakes, coups)
    unused = given[sum(len(coup.cards) for coup, _ in played) :]
    final = {each.bet: each for _, settlements in played for each in settlements}

    if as_json:
        print_json(
            {
                "rules": rules.name,
                "coups": [coup_as_json(coup) for coup, _ in played],
                "bets": {name: _settlement_json(each) for name, each in final.items()},
                "unused_cards": unused,
            }
        )
        return

    from baccarat.terminal.widgets.coups import show_coup, show_settlement

    console = options.console()
    for index, (coup, settlements) in enumerate(played):
        if index:
            console.print("\nThe redeal:")
        show_coup(console, coup)
        for settlement in settlements:
            show_settlement(console, settlement, coup, rules)
    if any(each.result is Result.STANDING for each in final.values()):
        console.print("The cards end before a redeal can decide it.")
    if unused:
        console.print(f"Not dealt: {write_cards(unused)}")


def _read_stakes(bets: tuple[str, ...], rules: Rules) -> dict[str, Money]:
    stakes: dict[str, Money] = {}
    for bet in bets:
        name, equals, amount = bet.partition("=")
        if not equals:
            raise UsageError(f"{quoted(bet)} needs a stake, as in --bet banker=100.")
        name = find_bet(rules, name).name
        stakes[name] = stakes.get(name, ZERO) + read_stake(amount)
    return stakes


def _settlement_json(settlement: Settlement) -> dict[str, Any]:
    return {key: getattr(settlement, key) for key in ("result", "net", "stake", "commission")}
