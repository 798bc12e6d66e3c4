import sys
from contextlib import closing
from dataclasses import replace

from baccarat.cli import options
from baccarat.cli.options import UsageError
from baccarat.cli.translated import command, option
from baccarat.game.names import PUNTO_BANCO, TOURNAMENT
from baccarat.game.rules.tournament import MOST_COUPS, TournamentRules
from baccarat.reports.settings import read_within, within
from baccarat.terminal.command_lines import command_line


@command()
@options.rules_option
@options.seed_option(help="A practice game, with its own chips and repeatable shoes.")
@option("--tournament", is_flag=True, help="Play against computer players, to finish first.")
@option(
    "--coups", metavar="N", type=within("coups", 1, MOST_COUPS),
    help="How long a tournament is.  [default: 20]",
)  # fmt: skip
@option(
    "--computers", metavar="N",
    help="How many computer players sit with you at a French game or a tournament.  [default: 4]",
)  # fmt: skip
@option("--fast", is_flag=True, help="Deal without pauses.")
@option("--squeeze", is_flag=True, help="Turn your cards one key press at a time.")
@options.drawing_options
@options.data_option
def play(
    *,
    source: str,
    seed: str | None,
    tournament: bool,
    coups: int | None,
    computers: str | None,
    fast: bool,
    squeeze: bool,
) -> None:
    """Sit down at a table, or go back to yours."""
    from baccarat.house.players.registry import own_table
    from baccarat.house.running_table import RunningTable
    from baccarat.house.storage.database import Database
    from baccarat.terminal.play.layouts import LAYOUTS
    from baccarat.terminal.play.typed_table import Sitting
    from baccarat.variants.registry import load_rules, variant_of

    if tournament and source == PUNTO_BANCO:
        source = TOURNAMENT
    rules = load_rules(source)
    if isinstance(rules, TournamentRules):
        rules = replace(rules, coups=coups or rules.coups)
    elif tournament:
        raise UsageError('--tournament needs rules that have game = "tournament".')
    elif coups:
        raise options.goes_with("coups", "tournament")
    if computers is not None and not variant_of(rules).asks_in_turn:
        raise UsageError("--computers is for chemin de fer, banque and tournaments.")
    company = None if computers is None else read_within("computers", computers, 1, rules.seats - 1)
    console = options.console()
    same_game = [] if seed is None else ["--seed", seed] + ([] if coups else ["--rules", source])
    same_game += options.data_arguments()

    with closing(Database.open(options.data_folder())) as database:
        player, table_id = own_table(database, rules, seed)
        with RunningTable.claim(database, table_id) as table:
            sitting = Sitting(
                console,
                database,
                table,
                table_id,
                player,
                computers=company,
                fast=fast,
                squeeze=squeeze,
                history_options=same_game,
            )
            game = LAYOUTS[table.variant.layout](sitting)
            game.play()
            console.print(game.farewell())
    console.print(f"  {command_line(*sys.argv[1:])}", soft_wrap=True)
