"""The sentences of a report on counting, for the terminal and the page alike."""

from collections.abc import Iterable

from baccarat.analysis.simulation.results import TagSuggestion
from baccarat.reports.count import CountResult
from baccarat.text.message import Message, figure, verbatim
from baccarat.wording.estimates import percent, with_margin

NO_TAGS = Message("A card's rank tells little or nothing of this bet, so no tags are suggested.")
SUGGESTION_HEADINGS = (
    Message("Suggested tags, A-9 and 10-K"),
    Message("Correlation"),
    Message("Rough break-even"),
)


def tell_counter(result: CountResult) -> Message:
    if not result.tags:
        return Message(
            "A perfect counter stakes one unit whenever the exact edge is on their side."
        )
    return Message(
        "One unit from a true count of {trigger:g}, with the tags {tags} (correlation "
        "{correlation:.2f}).",
        trigger=result.trigger,
        tags=tags_text(result.tags),
        correlation=result.correlation,
    )


def count_figures(result: CountResult) -> list[tuple[Message, Message]]:
    advantage = percent(result.advantage) or Message("never bets")
    if result.advantage and result.advantage.low is None:
        advantage = Message("too few shoes to tell")
    return [
        (Message("Coups bet on"), percent(result.frequency)),
        (Message("Advantage when betting"), advantage),
        (Message("Units won per 100 coups"), with_margin(result.units_per_100_coups)),
    ]


def suggestion_cells(suggestion: TagSuggestion) -> list[Message]:
    return [
        verbatim(tags_text(suggestion.tags)),
        figure(suggestion.correlation, ".3f"),
        figure(suggestion.trigger, "g"),
    ]


def tags_text(tags: Iterable[float]) -> str:
    return ",".join(f"{tag:g}" for tag in tags)
