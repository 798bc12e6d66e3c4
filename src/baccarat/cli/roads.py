from dataclasses import asdict

import click

from baccarat.cli import options
from baccarat.cli.options import print_json
from baccarat.game.roads import Roads


@click.command()
@click.argument("results", nargs=-1, required=True)
@options.report_options
def roads(*, results: tuple[str, ...], as_json: bool) -> None:
    """Draw the five roads for RESULTS such as BPPBT."""
    drawn = Roads.of(" ".join(results))
    if as_json:
        asked = {"if_banker": drawn.if_banker._asdict(), "if_player": drawn.if_player._asdict()}
        print_json(asdict(drawn) | asked)
        return

    from baccarat.terminal.boards import show_whole

    show_whole(options.console(), drawn)
