import re
from collections.abc import Sequence
from dataclasses import replace

from baccarat.cli import options
from baccarat.cli.options import UsageError, print_json
from baccarat.cli.translated import command, option
from baccarat.game.cards import read_cards
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.punto_banco import Rules, known_bets
from baccarat.game.shoe import MOST_DECKS
from baccarat.reports.odds import compare_odds
from baccarat.text.message import Message
from baccarat.text.quoting import quoted

_DECKS = re.compile(r"([0-9]{1,4})(?:-([0-9]{1,4}))?")


@command()
@option(
    "--rules", "sources", metavar="R", multiple=True,
    help="A preset or a rule file; repeat to compare.  [default: punto-banco]",
)  # fmt: skip
@option("--compare", is_flag=True, help="Compare the punto banco presets, and any --rules given.")
@option(
    "--decks",
    metavar="N",
    multiple=True,
    help=Message("1 to {most}; 1,6,8 or 1-8 compares them.", most=MOST_DECKS),
)
@option("--seen", metavar="CARDS", multiple=True, help='Cards gone, such as "9h Kd 2c".')
@option(
    "--left", metavar="COUNTS",
    help="Cards left: 13 counts from ace to king, 10 by value with tens last, or 52 by card.",
)  # fmt: skip
@option("--bet", "bets", metavar="NAME", multiple=True, help="A bet to price; can repeat.")
@option("--all", "every_bet", is_flag=True, help="Price every built-in side bet too.")
@option("--detail", is_flag=True, help="Show each pay line's count, and exact edges.")
@option("--removal", is_flag=True, help="Show the effect of removing each card.")
@option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@options.report_options
def odds(
    *,
    sources: tuple[str, ...],
    compare: bool,
    decks: tuple[str, ...],
    seen: tuple[str, ...],
    left: str | None,
    bets: tuple[str, ...],
    every_bet: bool,
    detail: bool,
    removal: bool,
    as_csv: bool,
) -> None:
    """Show what each bet costs, exactly, for any shoe."""
    options.not_both(csv=as_csv, json=options.wants_json())
    if as_csv and detail and removal:
        raise UsageError("A CSV holds one table: give --detail or --removal, not both.")
    options.not_both(bet=bets, all=every_bet)
    names = dict.fromkeys(
        (*PUNTO_BANCO_PRESETS, *sources) if compare else sources or PUNTO_BANCO_PRESETS[:1]
    )
    rule_sets = [Rules.load(source) for source in names]
    if every_bet:
        rule_sets = [replace(rules, bets=known_bets(rules)) for rules in rule_sets]
    cards, counts = read_cards(" ".join(seen)), None if left is None else _read_counts(left)
    reports = compare_odds(
        rule_sets,
        options.split_names(bets),
        _read_decks(decks),
        seen=cards,
        left=counts,
        removal=removal,
    )

    if as_csv:
        from baccarat.terminal.reports.odds_csv import print_csv

        print_csv(reports, "detail" if detail else "removal" if removal else "summary")
    elif options.wants_json():
        # By what was asked for, so that a script's shape does not turn on its values.
        compares = compare or len(sources) > 1 or re.search("[,-]", ",".join(decks))
        each = [report.as_json() for report in reports]
        print_json({"compared": each} if compares else each[0])
    else:
        from baccarat.terminal.reports.odds import show_odds

        show_odds(options.console(), reports, detail=detail, removal=removal)


def _read_decks(given: Sequence[str]) -> list[int]:
    counts: list[int] = []
    for part in (part for text in given for part in text.split(",")):
        match = _DECKS.fullmatch(part.strip())
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not span or span[0] < 1 or span[-1] > MOST_DECKS:
            raise UsageError(
                "--decks takes 1 to {most_decks}, or a rising range, not {part}.",
                most_decks=MOST_DECKS,
                part=quoted(part),
            )
        counts += span
    return list(dict.fromkeys(counts))


def _read_counts(text: str) -> list[int]:
    words = re.findall(r"[^\s,;\[\]()]+", text)
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,9}", word):
            raise UsageError("--left takes whole numbers of cards, not {word}.", word=quoted(word))
    return [int(word) for word in words]
