import click

from baccarat.cli import options
from baccarat.cli.options import print_json
from baccarat.cli.translated import command
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.pay_tables import built_in_side_bets
from baccarat.terminal.command_lines import command_name
from baccarat.text.message import Message, series


@command()
@click.argument("source", metavar="[PRESET_OR_FILE]", required=False)
@options.report_options
def rules(*, source: str | None) -> None:
    """List the presets, or show one rule set in full."""
    from baccarat.variants.registry import load_rules, variant_of

    shown = [load_rules(each) for each in (PRESETS if source is None else [source])]
    if source is not None:
        options.warn_of(shown[0], source)
    side_bets = list(built_in_side_bets())
    if options.wants_json():
        documents = [variant_of(each).as_document() for each in shown]
        print_json(
            {"presets": documents, "side_bets": side_bets} if source is None else documents[0]
        )
        return

    from baccarat.terminal.reports.rules import show_heading, show_presets, show_rules

    console = options.console()
    if source is not None:
        show_heading(console, shown[0])
        console.line()
        show_rules(console, variant_of(shown[0]).in_words())
        return
    show_presets(console, shown)
    name, example = command_name(), PRESETS[1]
    console.line()
    console.print(Message("See one in full:  {name} rules {example}", name=name, example=example))
    console.print(
        Message("Play it:          {name} play --rules {example}", name=name, example=example)
    )
    console.line()
    console.print(Message("Side bets for rule files and --bet: {bets}.", bets=series(side_bets)))
