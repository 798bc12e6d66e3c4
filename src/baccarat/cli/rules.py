import click

from baccarat.cli import options
from baccarat.cli.options import print_json
from baccarat.game.rules.any_game import load_rules, rules_as_document
from baccarat.game.rules.documents import built_in_side_bets
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.punto_banco import Rules
from baccarat.terminal.command_lines import command_name


@click.command()
@click.argument("source", metavar="[PRESET_OR_FILE]", required=False)
@options.report_options
def rules(*, source: str | None, as_json: bool) -> None:
    """List the presets, or show one rule set in full."""
    shown = [load_rules(each) for each in (PRESETS if source is None else [source])]
    side_bets = list(built_in_side_bets())
    if as_json:
        documents = [rules_as_document(each) for each in shown]
        print_json(
            {"presets": documents, "side_bets": side_bets} if source is None else documents[0]
        )
        return

    from baccarat.terminal.reports import french_rules
    from baccarat.terminal.reports.rules import show_heading, show_presets, show_rules

    console = options.console()
    if source is not None:
        show_heading(console, shown[0])
        console.line()
        if isinstance(shown[0], Rules):
            show_rules(console, shown[0])
        else:
            french_rules.show_rules(console, shown[0])
        return
    show_presets(console, shown)
    console.print(f"\nSee one in full:  {command_name()} rules {PRESETS[1]}")
    console.print(f"Play it:          {command_name()} play --rules {PRESETS[1]}")
    console.print(f"\nSide bets for rule files and --bet: {', '.join(side_bets)}.")
