"""Finds English in what was shown in the pseudo-language, where every word has accents."""

import re

from baccarat import Rules
from baccarat.analysis.strategies.files import BUILT_IN
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.punto_banco import known_bets
from baccarat.training.activities import ACTIVITIES

# What users type, and so is the same in every language.
NAMES = {
    *PRESETS,
    *known_bets(Rules.load()),
    *BUILT_IN,
    *ACTIVITIES,
    "vector",
    "shuffle",
    "custom",
    "bank",
    "punter",
    "right",
    "left",
    "baccarat",
}
_NOT_WORDS = re.compile(r"--[a-z-]+|\b(vector-)?[0-9a-f]{12,}\b|\b[2-9ATJQK][cdhs]\b|\S*/tmp/\S+")
_WORD = re.compile(r"[A-Za-z]{2,}(?:[-_][A-Za-z0-9]+)*")


def bare_english(shown, allowed=""):
    """Each line with a word that is not translated, a name, or among the `allowed` words."""
    known = NAMES | set(_WORD.findall(allowed))
    found = {}
    for line in shown.splitlines():
        for word in _WORD.findall(_NOT_WORDS.sub(" ", line)):
            if word not in known:
                found.setdefault(word, line.strip())
    return found
