from baccarat.analysis.strategies.spelling import split_numbers
from baccarat.cli import experiments, options
from baccarat.cli.translated import command, option
from baccarat.game.rules.punto_banco import Rules, find_bet
from baccarat.reports.count import count_json, count_report
from baccarat.reports.settings import read_number


@command()
@options.rules_option
@option("--bet", metavar="NAME", required=True, help="The bet to count for.")
@option(
    "--tags", metavar="A,2,...,9,T",
    help="What each card adds to the count. Without them, the counter knows the exact edge.",
)  # fmt: skip
@option(
    "--trigger", metavar="X",
    help="Bet from this true count.  [default: where the tags expect to break even]",
)  # fmt: skip
@option(
    "--shoes",
    metavar="N",
    help="How many to deal.  [default: 1e6 with tags; 50,000 without; 200 for a slow count]",
)
@experiments.running_options
@options.report_options
def count(
    *,
    source: str,
    bet: str,
    tags: str | None,
    trigger: str | None,
    shoes: str | None,
    seed: str | None,
) -> None:
    """Find what counting cards is worth on a bet, and suggest tags."""
    rules, run = Rules.load(source), experiments.Run()
    total = None if shoes is None else read_number("shoes", shoes)
    words = None if tags is None else split_numbers(tags)
    result = count_report(rules, bet, words, trigger, total, experiments.seed_of(seed), run)
    if options.wants_json():
        run.print_json(count_json(result))
    else:
        from baccarat.terminal.reports.count import show_count

        show_count(options.console(), result, find_bet(rules, result.bet))
    run.finish()
