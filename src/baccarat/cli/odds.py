import re
from collections.abc import Sequence
from dataclasses import replace

from baccarat.cli import house_options, options
from baccarat.cli.options import UsageError, print_json
from baccarat.cli.translated import command, option
from baccarat.game.cards import read_cards
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from baccarat.game.rules.punto_banco import Rules, known_bets
from baccarat.game.shoe import MOST_DECKS
from baccarat.reports.odds import OddsReport, compare_odds
from baccarat.reports.settings import read_number, read_share
from baccarat.text.languages import CURRENT_READER
from baccarat.text.message import Message
from baccarat.text.quoting import printable, quoted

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
@option("--report", "file", metavar="FILE", help="Write a maths report, as .html or .xlsx.")
@option("--target-edge", metavar="SHARE", help="Find the odds that give a --bet this edge, as 5%.")
@option("--line", metavar="N", help="The pay line for --target-edge.  [default: each in turn]")
@house_options.add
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
    file: str | None,
    target_edge: str | None,
    line: str | None,
) -> None:
    """Show what each bet costs, exactly, for any shoe."""
    options.not_both(csv=as_csv, json=options.wants_json())
    if as_csv and detail and removal:
        raise UsageError("A CSV holds one table: give --detail or --removal, not both.")
    options.not_both(bet=bets, all=every_bet)
    visit = house_options.visit()
    options.not_both(csv=as_csv, stake=visit)
    options.not_both(csv=as_csv, target_edge=target_edge)
    if line is not None and target_edge is None:
        raise options.goes_with("line", "target_edge")
    if target_edge is not None and not bets:
        raise options.goes_with("target_edge", "bet")
    names = dict.fromkeys(
        (*PUNTO_BANCO_PRESETS, *sources) if compare else sources or PUNTO_BANCO_PRESETS[:1]
    )
    rule_sets = [Rules.load(source) for source in names]
    for source, rules in zip(names, rule_sets, strict=True):
        options.warn_of(rules, source)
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
        visit=visit,
    )
    if target_edge is not None:
        edge = read_share("target_edge", target_edge, least=-1)
        chosen = None if line is None else read_number("line", line)
        reports = [report.with_target(edge, chosen) for report in reports]
    if file is not None:
        _write_report(reports, file)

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
        if file is not None:
            options.console().print(Message("The report is in {file}.", file=printable(file)))


def _write_report(reports: Sequence[OddsReport], file: str) -> None:
    from baccarat.records.saving import save
    from baccarat.reports.documents import as_html, as_workbook
    from baccarat.reports.maths import maths_report

    path = options.user_path(file)
    writers = {".html": as_html, ".htm": as_html, ".xlsx": as_workbook}
    if not (write := writers.get(path.suffix.lower())):
        raise UsageError("A report's name ends in .html or .xlsx. For a PDF, print the first.")
    if len(reports) > 1 or reports[0].fresh:
        raise UsageError("A report is for one rule set, and one fresh shoe.")
    save(path, write(maths_report(reports[0]), CURRENT_READER.get()))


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
