import sys
from contextlib import closing

import click

from baccarat.cli import options
from baccarat.cli.numbers import read_within
from baccarat.cli.options import UsageError
from baccarat.game.rules.any_game import load_rules
from baccarat.game.rules.punto_banco import Rules
from baccarat.terminal.command_lines import command_line


@click.command()
@options.rules_option
@options.seed_option("A practice game, with its own chips and repeatable shoes.")
@click.option(
    "--computers", metavar="N",
    help="How many computer players sit with you at chemin de fer or banque.  [default: 4]",
)  # fmt: skip
@click.option("--fast", is_flag=True, help="Deal without pauses.")
@click.option("--squeeze", is_flag=True, help="Turn your cards one key press at a time.")
@options.drawing_options
@options.data_option
def play(
    *, source: str, seed: str | None, computers: str | None, fast: bool, squeeze: bool
) -> None:
    """Sit down at a table, or go back to yours."""
    from baccarat.house.players.registry import own_table
    from baccarat.house.running_table import RunningTable
    from baccarat.house.storage.database import Database
    from baccarat.terminal.play.typed_table import Sitting, TypedTable

    rules = load_rules(source)
    if computers is not None and isinstance(rules, Rules):
        raise UsageError("--computers is for chemin de fer and banque.")
    company = (
        None if computers is None else read_within("--computers", computers, 1, rules.seats - 1)
    )
    console = options.console()
    same_game = [] if seed is None else ["--seed", seed, "--rules", source]
    if (folder := options.given_data_folder()) is not None:
        same_game += ["--data", folder]

    with closing(Database.open(options.data_folder())) as database:
        player, table_id = own_table(database, rules, seed)
        with RunningTable.claim(database, table_id) as table:
            sitting = Sitting(
                console,
                database,
                table,
                table_id,
                player,
                fast=fast,
                squeeze=squeeze,
                history_options=same_game,
            )
            game: TypedTable
            if isinstance(rules, Rules):
                from baccarat.terminal.play.punto_banco_table import PuntoBancoAtTheTerminal

                game = PuntoBancoAtTheTerminal(sitting, rules)
            else:
                from baccarat.terminal.play.french_table import FrenchGameAtTheTerminal

                game = FrenchGameAtTheTerminal(sitting, rules, company)
            game.play()
            console.print(game.farewell())
    console.print(f"  {command_line(*sys.argv[1:])}", soft_wrap=True)
