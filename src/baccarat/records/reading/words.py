"""Reads the words in `words.toml`: results, pairs, numbers, blanks and new shoes."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias
from unicodedata import category, normalize

from baccarat.game.score import Winner

BothPairs: TypeAlias = tuple[bool, bool]

_LANGUAGES = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|\x00")
_EMPHASIS = re.compile(
    r"(?<!\w)([*_`]{1,3})([^*`]{1,200}?)\1(?!\w)|</?(?:b|i|em|strong)>|(?<=\d) ?[✅✓✔🏆]"
)
_PLAIN_PUNCTUATION = str.maketrans(
    "\u2010\u2013\u2014\u2212\u2018\u2019\u201c\u201d、。", "----''\"\",."
)


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """Strip text of case, accents, wide forms, emphasis, what is invisible, quotes and spaces."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    if not text.isascii():
        marks = ("Mn", "Cf")
        text = "".join(each for each in normalize("NFKD", text) if category(each) not in marks)
        text = text.translate(_PLAIN_PUNCTUATION)
    return _EMPHASIS.sub(r"\2", text.casefold()).strip().removeprefix('="').strip("\"' ")


def is_emphasised(text: str) -> bool:
    """Say whether a cell is in bold or italics, or has a tick after its figure."""
    return bool(_EMPHASIS.search(text))


def spellings(*keys: str) -> list[str]:
    """List the words under some keys, in every language, as they are written."""
    lists = (language.get(key, "") for language in _LANGUAGES.values() for key in keys)
    return " ".join(lists).split()


@cache
def vocabulary(*keys: str) -> frozenset[str]:
    """Give the plain words under some keys."""
    return frozenset(map(plain, spellings(*keys)))


def any_of(words: Iterable[str]) -> str:
    """Make a pattern that matches any of these words, and prefers the longest."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))})"


def pattern(*keys: str) -> str:
    """Make a pattern that matches any word under some keys."""
    return any_of(vocabulary(*keys))


def telling_words(codes: Iterable[str]) -> list[str]:
    """List, as patterns, the words that only the right encoding would give."""
    keys = ("player", "banker", "tie", "winner", "shoe", "clubs", "diamonds", "hearts", "spades")
    return [re.escape(word) for word in (*spellings(*keys), *codes) if not word.isascii()]


WINNERS = {word: winner for winner in Winner for word in vocabulary(winner)}
BLANKS = vocabulary("blank") | {""}
SIDE = pattern("player", "banker")
_PAIR = any_of(vocabulary("pair") - {"pp", "bp"})
PAIR_REMARK = re.compile(rf"({SIDE})[ _-]?{_PAIR}|{_PAIR}[ _-]?({SIDE})(?![a-z])")

_NUMBER = re.compile(r"([+-]?\d{1,18})(?:[.,]0+)?(?:e\+?0+)?[.)]?", re.ASCII)
_FLAGS = dict.fromkeys(vocabulary("yes"), True) | dict.fromkeys(vocabulary("no") | BLANKS, False)
_HEADING = re.compile(
    rf"\W*(?:{pattern('new')}[\W_]*|第\s*(\w{{1,4}}?)\s*)*{pattern('shoe', 'shuffle')}(?![a-z])"
    r"[\s#:.,]*(\d{1,9}\b|[a-z]\s*(?=:|[-=\s]*$))?"
)
_PAIR_LETTERS = re.compile(r"(?<![a-z])([pb])p(?![a-z])")
_NAMED_PAIRS = re.compile(rf"(?:[\W_]*+{_PAIR}?[\W_]*+{SIDE}[\W_]*+(?:{_PAIR}|and)*){{1,2}}\W*")
_FIGURE = r"[\d.,]+\s*%?"
_TALLY = re.compile(
    rf"(?:\W*+{any_of(WINNERS)}[a-z]?(?:[\W_]*+{pattern('wins', 'tally', 'coup')})*+"
    rf"(?:\W*?{_FIGURE}(?:\s*{pattern('wins', 'coup')})?){{1,3}}+){{1,3}}\W*+"
)


def whole_number(text: str) -> int | None:
    """Read a whole number, also as a spreadsheet writes it: 9.0 or 9,0."""
    match = _NUMBER.fullmatch(plain(text))
    return int(match[1]) if match else None


def is_blank(text: str) -> bool:
    """Say whether a cell is empty, or has a mark for nothing such as "n/a"."""
    return plain(text) in BLANKS


def code_of(text: str) -> str:
    """Give a cell in the form in which codes are compared, so that 1.0 is 1."""
    number = whole_number(text)
    return plain(text) if number is None else str(number)


@lru_cache(maxsize=256)
def flag(text: str) -> bool | None:
    """Read a cell as yes or no. Give None if it is neither."""
    return _FLAGS.get(code_of(text))


def shoe_heading(text: str) -> re.Match[str] | None:
    """Match text that announces a shoe, as "Shoe 2" or "new shoe" does."""
    return _HEADING.match(plain(text[:200]))


def shoe_name(text: str) -> str:
    """Give the number or letter in a heading such as "Shoe 2", if it has one."""
    heading = shoe_heading(text)
    return "".join(heading.groups("")).strip().upper() if heading else ""


def is_a_tally(cells: Iterable[str]) -> bool:
    """Say whether a row has the form of "Banker: 5 (41.7%)", for up to three different results."""
    text = plain(" ".join(cells)[:200])
    named = [WINNERS[word] for word in re.findall(r"[^\W\d]+", text) if word in WINNERS]
    return len(set(named)) == len(named) and bool(_TALLY.fullmatch(text))


@lru_cache(maxsize=256)
def remarked_pairs(text: str) -> BothPairs:
    """Find which pairs some text mentions, as "Player (Banker pair)" or "B, PP" does."""
    words = plain(text[:200])
    sides = [*map("".join, PAIR_REMARK.findall(words)), *_PAIR_LETTERS.findall(words)]
    paired = {WINNERS[side] for side in sides}
    return Winner.PLAYER in paired, Winner.BANKER in paired


@lru_cache(maxsize=256)
def named_pairs(text: str) -> BothPairs | None:
    """Read a cell that names the hands that paired, such as "banker", "both" or "none"."""
    if flag(text) is False:
        return False, False
    words = _PAIR_LETTERS.sub(r"\1", plain(text[:200]))
    if vocabulary("both").intersection(re.split(r"[\W_]+", words)):
        return True, True
    if not _NAMED_PAIRS.fullmatch(words):
        return None
    paired = {WINNERS[side] for side in re.findall(SIDE, re.sub(_PAIR, " ", words))}
    return Winner.PLAYER in paired, Winner.BANKER in paired


class Results:
    """The known words for a winner, with the user's own codes over them."""

    def __init__(self, codes: Mapping[str, Winner]) -> None:
        self.by_word = {**WINNERS, **codes}
        word = any_of(word for word in self.by_word if whole_number(word) is None)
        gap = r"(?:[\s_()\[\],;:.!+&*>='\"-]|[^\w\x00-\x7f♠-♧🂠-🃟])*+"
        remark = pattern("wins", "remarks", "winner", "coup", "total") + r"\d?"
        # A digit may be a total, but "banker1" is the name of a card's column.
        digit = r"(?:(?<![\w,;])\d(?!\d)|\d[点點]|(?<=\d,)\d(?!\d))"
        self._phrase = re.compile(
            rf"{gap}(?:(?:{pattern('coup')}|第)\s*#?\d+)?(?:{gap}{remark})*{gap}({word})"
            rf"(?:{gap}(?:{PAIR_REMARK.pattern}|{remark}|{digit}|(?<![a-z])(?<!\w-)[pb]p))*{gap}"
        )
        self.of = lru_cache(maxsize=4096)(self._of)

    def _of(self, text: str) -> Winner | None:
        """Give the winner that a whole cell names."""
        if len(text) > 100:
            return None
        match = self._phrase.fullmatch(code := code_of(text))
        return self.by_word.get(match[1] if match else code)
