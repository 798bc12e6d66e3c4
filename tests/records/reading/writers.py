"""Writes random coups in random combinations of layout, language, decoration and junk."""

import csv
import gzip
import io
import json
import sqlite3
import zipfile
from contextlib import closing, suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from baccarat import Rules, deal
from tests.records.audits import workbook

RULES = Rules.load()
RANKS, WINNERS = "A23456789TJQK", ("player", "banker", "tie")


class Language(NamedTuple):
    results: str
    names: str
    """For the winner, cards, total, pair, shoe, hand, bet, yes, no and both."""
    courts: str = "JQK"
    encoding: str = "cp1252"


LANGUAGES = (
    Language("P B T", "Result Cards Total Pair Shoe Hand Bet Y N both"),
    Language("player banker tie", "winner cards score pair shoe round bet true false both"),
    Language("Punto Banco Tie", "Outcome Card Points Pairs Shoe Coup Pick 1 0 Both"),
    Language("Ponte Banque Égalité", "Gagnant Cartes Points Paire Sabot Coup Mise oui non deux",
             "VDR"),
    Language("Speler Bank Gelijk", "Winnaar Kaarten Punten Paar Slof Ronde Inzet ja nee beide",
             "BVH"),
    Language("闲 庄 和", "结果 牌 点数 对子 靴号 局号 下注 是 否 both", encoding="gbk"),
    Language("閒 莊 和", "結果 手牌 點數 對子 靴號 局號 下注 是 否 both", encoding="big5"),
    Language("ผู้เล่น เจ้ามือ เสมอ", "ผล ไพ่ แต้ม คู่ ขอน รอบ แทง 1 0 both", encoding="cp874"),
)  # fmt: skip
# The reader has none of these words, so it can only work them out or ask.
UNKNOWN = Language("Con Cái Hòa", "Thắng Bài Điểm Đôi Hộp Ván Cược 1 0 cả", encoding="utf-8")
DECORATIONS = ("{}", "{}", "{}", "**{}**", "_{}_", "`{}`", " {} ", "{} wins", "🔴 {}")


@dataclass
class Written:
    content: bytes
    winners: list[list[str]]
    """By shoe, as they were written."""
    planted: int | None
    """The number of a coup whose wrong winner the file shows, if there is one."""
    hands: list[tuple[int, int]] | None
    """Each coup's totals, if the file gives them or the cards."""
    is_clear: bool
    """Whether it names all that it holds in known words, and so leaves nothing to ask."""


class Writer:
    def __init__(self, seed):
        random = self.random = Random(seed)
        self.language = random.choice([*LANGUAGES, *LANGUAGES, UNKNOWN])
        self.is_clear = self.language is not UNKNOWN
        self.words = dict(zip(WINNERS, self.language.results.split(), strict=True))
        keys = ("winner", "cards", "total", "pair", "shoe", "hand", "bet", "yes", "no", "both")
        self.name = dict(zip(keys, self.language.names.split(), strict=True))
        self.sides = [self.words["player"], self.words["banker"]]
        self.decoration = random.choice(DECORATIONS)
        self.card_style = random.choice(["full", "rank", "symbol", "value", "number"])
        self.joint = random.choice(" ,-")
        self.decimals = random.choice(["", "", ".0", ",0"])
        shoes = [RULES.new_shoe(random) for _ in range(random.randint(1, 3))]
        self.shoes = [[deal(shoe) for _ in range(random.randint(20, 45))] for shoe in shoes]
        self.winners = [[str(coup.winner) for coup in shoe] for shoe in self.shoes]
        self.planted = None

    def write(self):
        random = self.random
        form = random.choice(["text"] * 4 + ["json"] * 3 + ["lines", "markdown", "xlsx", "sqlite"])
        if form == "lines":
            content = self.packed(self.encoded(self.as_lines()))
            return Written(content, self.winners, None, None, self.is_clear)
        self.choose_fields()
        content = getattr(self, f"as_{form}")()
        totals = [(coup.player.total, coup.banker.total) for shoe in self.shoes for coup in shoe]
        hands = totals if self.hands or self.totals else None
        return Written(self.packed(content), self.winners, self.planted, hands, self.is_clear)

    def choose_fields(self):
        random = self.random
        self.hands = random.choice(["a cell", "a column a card", "dealt", "dealt apart", None])
        self.totals = random.choice(["apart", "together", None, None])
        self.winner = random.choice(["word", "word", "word", "marks", None])
        if not self.winner and not (self.hands or self.totals == "apart"):
            self.winner = "word"
        self.pairs = random.choice(["flags", "named", None, None])
        self.has_bets = random.random() < 0.3
        if self.winner and (self.hands or self.totals) and random.random() < 0.5:
            place = random.randrange(len(self.winners[0]))
            self.winners[0][place] = random.choice(
                [x for x in WINNERS if x != self.winners[0][place]]
            )
            self.planted = place + 1

    def card(self, card):
        rank = card.rank.translate(str.maketrans("JQK", self.language.courts))
        return {
            "full": rank + card.suit,
            "rank": rank,
            "symbol": rank.replace("T", "10") + "♣♦♥♠"["cdhs".index(card.suit)],
            "value": str(card.value),
            "number": str(RANKS.index(card.rank) + 1),
        }[self.card_style]

    def apart(self, cards, width):
        texts = [*map(self.card, cards), *[""] * width][:width]
        return enumerate((text + self.decimals * text.isdigit() for text in texts), 1)

    def fields(self, coup, winner):
        """A coup's cells, each under a group and a name."""
        name, cells, hands = self.name, {}, (coup.player, coup.banker)
        for side, hand in zip(self.sides, hands, strict=True):
            if self.hands == "a cell":
                cells[side, name["cards"]] = self.joint.join(map(self.card, hand.cards))
            elif self.hands == "a column a card":
                cells |= {(side, str(place)): text for place, text in self.apart(hand.cards, 3)}
            if self.totals == "apart":
                cells[side, name["total"]] = f"{hand.total}{self.decimals}"
            if self.pairs == "flags":
                cells[side, name["pair"]] = name["yes" if hand.pair else "no"]
        if self.hands == "dealt":
            cells[name["cards"], ""] = self.joint.join(map(self.card, coup.cards))
        elif self.hands == "dealt apart":
            cells |= {
                (name["cards"], str(place)): text for place, text in self.apart(coup.cards, 6)
            }
        if self.totals == "together":
            cells[name["total"], ""] = f"{coup.player.total}-{coup.banker.total}"
        if self.pairs == "named":
            paired = [side for side, hand in zip(self.sides, hands, strict=True) if hand.pair]
            cells[name["pair"], ""] = name["both"] if paired[1:] else "".join(paired)
        if self.has_bets:
            cells[name["bet"], ""] = self.random.choice(self.sides)
        if self.winner == "marks":
            cells |= {
                (f"{word} wins", ""): "x" * (each == winner) for each, word in self.words.items()
            }
        elif self.winner:
            cells[name["winner"], ""] = self.decoration.format(self.words[winner])
        return cells

    def objects(self):
        """Each shoe's coups, as cells under whole names."""
        return [
            [
                {" ".join(key).strip(): cell for key, cell in self.fields(*each).items()}
                for each in zip(shoe, winners, strict=True)
            ]
            for shoe, winners in zip(self.shoes, self.winners, strict=True)
        ]

    def tally(self):
        everything = [winner for shoe in self.winners for winner in shoe]
        return {word: everything.count(winner) for winner, word in self.words.items()}

    def rows(self, *, can_merge=True):
        random, name = self.random, self.name
        marks = random.choice(["id", "heading", "blank", "numbers"])
        keys = [
            *[(name["shoe"], "")] * (marks == "id"),
            *[(name["hand"], "")] * (marks == "numbers"),
        ]
        keys += [*self.fields(self.shoes[0][0], "tie"), *[("comment", "")] * random.randint(0, 1)]
        heading = random.choice(["plain"] * 4 + ["merged"] * 2 * can_merge + ["none"])
        header = [[" ".join(key).strip() for key in keys]]
        if heading == "merged" and sum(bool(lower) for _, lower in keys) > 1:
            groups = [group for group, _ in keys]
            upper = [
                x if x != before else "" for before, x in zip(["", *groups], groups, strict=False)
            ]
            header = [upper, [lower for _, lower in keys]]
        elif heading == "none" and marks != "id":
            header, self.is_clear = [], False
        rows = [["Table 4, evening"], []] * random.randint(0, 1) + header
        for number, (shoe, winners) in enumerate(zip(self.shoes, self.winners, strict=True), 1):
            if marks == "heading":
                rows.append([f"Shoe {number}"])
            elif marks == "blank" and number > 1:
                rows.append([])
            for place, each in enumerate(zip(shoe, winners, strict=True), 1):
                own = {(name["shoe"], ""): f"s{number}", (name["hand"], ""): str(place)}
                cells = self.fields(*each) | own | {("comment", ""): "so, so"}
                rows.append([cells[key] for key in keys])
                if random.random() < 0.02:
                    rows += header if marks == "blank" else random.choice([header, [[]]])
        if random.random() < 0.3:
            rows += [[], *([word, str(count)] for word, count in self.tally().items())]
        return rows

    def as_text(self):
        saved = io.StringIO(newline="")
        csv.writer(saved, delimiter=self.random.choice(",;\t|")).writerows(self.rows())
        return self.encoded(self.random.choice([str, str.upper, str.lower])(saved.getvalue()))

    def as_markdown(self):
        lines = (
            "| " + " | ".join(row) + " |" if row[1:] else "".join(row)
            for row in self.rows(can_merge=False)
        )
        return self.encoded("# Friday\n\n" + "\n".join(lines))

    def as_xlsx(self):
        rows = [[int(x) if x.isdigit() else x or None for x in row] for row in self.rows()]
        return workbook(Summary=[["Side", "Wins"], *self.tally().items()], Log=rows)

    def as_json(self):
        random, shoes = self.random, self.objects()
        if random.random() < 0.5:
            nested = [{"name": "x", "coups": shoe} for shoe in shoes]
            tally = [{"outcome": word, "count": count} for word, count in self.tally().items()]
            text = json.dumps(
                {"data": {"totals": tally, "shoes": nested}}, indent=random.choice([None, 1])
            )
            return self.encoded(text)
        flat = [coup | {"shoeId": number} for number, shoe in enumerate(shoes) for coup in shoe]
        lines = "\n".join(json.dumps(each, ensure_ascii=False) for each in flat)
        return self.encoded(random.choice([json.dumps(flat), lines]))

    def as_sqlite(self):
        flat = [{"shoe": n} | coup for n, shoe in enumerate(self.objects()) for coup in shoe]
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute("CREATE TABLE settings AS SELECT 'theme' AS key, 'dark' AS value")
            database.execute(f"CREATE TABLE log ({', '.join(map(repr, flat[0]))})")
            insert = f"INSERT INTO log VALUES ({', '.join('?' * len(flat[0]))})"
            database.executemany(insert, [list(each.values()) for each in flat])
            database.commit()
            return database.serialize()

    def as_lines(self):
        random = self.random
        joint = random.choice([",", "; ", "\t", " ", *[""] * (len(self.words["tie"]) == 1)])
        label = random.choice(["", "{}, ", "Shoe {}: ", "Shoe {}\n", "\n"])
        decoration = self.decoration if joint else "{}"
        self.is_clear &= decoration.isascii()
        lines = [
            label.format(number) + joint.join(decoration.format(self.words[x]) for x in winners)
            for number, winners in enumerate(self.winners, 1)
        ]
        tally = [f"{word}: {count} ({count / 99:.1%})" for word, count in self.tally().items()]
        before = random.choice([[], ["Results:"], ["Punto Banco, Friday night"], tally])
        after = random.choice([[], ["", *tally], ["", f"My guess: {self.sides[0]}"]])
        return "\n".join([*before, *lines, *after])

    def encoded(self, text):
        while True:
            with suppress(UnicodeEncodeError):
                return text.encode(
                    self.random.choice(["utf-8", "utf-8-sig", "utf-16", self.language.encoding])
                )

    def packed(self, content):
        packing = self.random.choice([None] * 8 + ["gzip", "zip"])
        if packing != "zip":
            return gzip.compress(content) if packing else content
        saved = io.BytesIO()
        with zipfile.ZipFile(saved, "w") as archive:
            archive.writestr("log/record", content)
        return saved.getvalue()
