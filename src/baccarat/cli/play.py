import sys
from contextlib import closing

import click

from baccarat.cli import options
from baccarat.game.rules import Rules
from baccarat.terminal.launch import command_line


@click.command()
@options.rules_option
@options.seed_option("A practice game, with its own chips and repeatable shoes.")
@click.option("--fast", is_flag=True, help="Deal without pauses.")
@options.drawing_options
@options.data_option
def play(*, source: str, seed: str | None, fast: bool) -> None:
    """Sit down at a punto banco table, or go back to yours."""
    from baccarat.house.database import Database
    from baccarat.house.registry import own_table
    from baccarat.house.running_table import RunningTable
    from baccarat.terminal.table import TypedTable

    rules = Rules.load(source)
    console = options.console()
    same_game = [] if seed is None else ["--seed", seed, "--rules", source]
    if (folder := options.given_data_folder()) is not None:
        same_game += ["--data", folder]
    with closing(Database.open(options.data_folder())) as database:
        player, table_id = own_table(database, rules, seed)
        with RunningTable.claim(database, table_id) as table:
            TypedTable(
                console, database, table, player, fast=fast, history_options=same_game
            ).play()
            balance = table.view(player).balance
    console.print(f"You leave with {balance:,}. The shoe will wait for you:")
    console.print(f"  {command_line(*sys.argv[1:])}", soft_wrap=True)
