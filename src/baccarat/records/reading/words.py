"""The words that records use for results, numbers, blanks and new shoes."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from unicodedata import category, normalize

from baccarat.game.score import Winner


def plain(text: str) -> str:
    """Strip text of case, accents, wide forms, invisible characters, outer quotes and spaces."""
    if not text.isprintable():
        text = _INVISIBLE.sub("", text)
    if not text.isascii():
        marks = ("Mn", "Cf")
        text = "".join(each for each in normalize("NFKD", text) if category(each) not in marks)
        text = text.translate(_PLAIN_PUNCTUATION)
    return text.casefold().strip().removeprefix('="').strip("\"' ")


_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|\x00")
_PLAIN_PUNCTUATION = str.maketrans(
    "\u2010\u2013\u2014\u2212\u2018\u2019\u201c\u201d、。", "----''\"\",."
)


def vocabulary(words: str) -> frozenset[str]:
    """Make a set of plain words from a text with spaces between them."""
    return frozenset(plain(words).split())


def any_of(words: Iterable[str]) -> str:
    """Make a pattern that matches any of these words, and prefers the longest."""
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


WORDS = {
    Winner.PLAYER: vocabulary(
        "p player punto ponte joueur jugador jogador giocatore spieler xian "
        "闲 閒 閑 闲家 閒家 閑家 플레이어 プレイヤー プレーヤー"
    ),
    Winner.BANKER: vocabulary(
        "b banker bank banco banca banque banquier bankier dealer zhuang "
        "庄 莊 庄家 莊家 뱅커 バンカー"
    ),
    Winner.TIE: vocabulary(
        "t e tie tied draw push égalité empate pareggio unentschieden 和 和局 平 平局 타이 タイ"
    ),
}
WINS = vocabulary("win wins won gagne gana natural 赢 贏 胜 勝")
SHOE = vocabulary("shoe sabot zapato schuh boot 靴 牌靴")
BLANKS = vocabulary("- -- none null nan na n/a nil") | {""}

_NUMBER = re.compile(r"([+-]?\d{1,18})(?:[.,]0+)?(?:e\+?0+)?", re.ASCII)
_FLAGS = dict.fromkeys(
    vocabulary("1 x y yes true oui vrai si wahr ✓ ✔ √ 是"), True
) | dict.fromkeys(vocabulary("0 n no false non faux falsch 否") | BLANKS, False)
_HEADING = re.compile(
    rf"\W*(?:(?:new|next|start|begin|end|of|nouveau)[\W_]*|第\s*\w{{1,4}}?\s*|新)*"
    rf"(?:{any_of(SHOE)}|(?:re)?shuffled?)(?![a-z])"
)
_PAIR = rf"(?:{any_of(WORDS[Winner.PLAYER] | WORDS[Winner.BANKER])})[ _-]?(?:pair|[对對]子?)"
_PAIR_REMARK = re.compile(rf"\((?:{_PAIR}|natural|[\s,+&])+\)")
_RULE = re.compile(r"[-=_*+:|~\s]{3,}|\s*```\w*\s*")


def whole_number(text: str) -> int | None:
    """Read a whole number, also as a spreadsheet writes it: 9.0 or 9,0."""
    match = _NUMBER.fullmatch(plain(text))
    return int(match[1]) if match else None


def is_blank(text: str) -> bool:
    """Say whether a cell is empty, or has a mark for nothing such as "n/a"."""
    return plain(text) in BLANKS


@lru_cache(maxsize=256)
def flag(text: str) -> bool | None:
    """Read a cell as yes or no. Give None if it is neither."""
    return _FLAGS.get(code_of(text))


def code_of(text: str) -> str:
    """Give a cell in the form in which codes are compared, so that 1.0 is 1."""
    number = whole_number(text)
    return plain(text) if number is None else str(number)


def is_heading(text: str) -> bool:
    """Say whether text announces a shoe, as "Shoe 2" or "new shoe" does."""
    return bool(_HEADING.match(plain(text[:200])))


def without_pairs(text: str) -> str:
    """Take from plain text any remark such as "(Banker pair)", which is no second result."""
    return _PAIR_REMARK.sub(" ", text).strip()


def is_rule(text: str) -> bool:
    """Say whether text is a line drawn across the page."""
    return bool(_RULE.fullmatch(text))


class Results:
    """The known words for a winner, with the user's own codes over them."""

    def __init__(self, codes: Mapping[str, Winner]) -> None:
        self.by_word = {word: winner for winner, words in WORDS.items() for word in words}
        self.by_word |= codes
        self._phrase = re.compile(
            r"(?:(?:hand|round|coup|game|第)\s*#?\d+\s*局?\W*)?"
            rf"(?:(?:winner|result|natural)[\W_]+)?({any_of(self.by_word)})"
            rf"(?:[\W_]*(?:{any_of(WINS)}|game))*(?:[\s,+&]+(?:{_PAIR}|pp|bp))*"
            r"(?:[\s(]+\d(?:\s*[-:]\s*\d)?\)?)?[.!]?"
        )
        self.of = lru_cache(maxsize=4096)(self._of)

    def _of(self, text: str) -> Winner | None:
        """Give the winner that a whole cell names."""
        match = (
            self._phrase.fullmatch(without_pairs(code_of(text)).strip("[]'\" ,;"))
            if len(text) < 100
            else None
        )
        return self.by_word[match[1]] if match else None
