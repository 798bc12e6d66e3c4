import json

import pytest

from baccarat import BaccaratError
from baccarat.records.export.layout import export_text
from baccarat.records.export.loading import export_in
from baccarat.records.export.verification import check_export
from baccarat.records.sources import source_at


def check_file(path):
    with source_at(path) as source, export_in(source) as export:
        return list(check_export(export))


@pytest.fixture
def content(export):
    return json.loads("".join(export_text(export, ".json")))


@pytest.fixture
def shoes(content):
    return content["tables"][0]["shoes"]


@pytest.fixture
def check(content, tmp_path):
    def run(encoding="utf-8"):
        (tmp_path / "games.json").write_text(json.dumps(content), encoding=encoding)
        return check_file(tmp_path / "games.json")

    return run


def faults(checks):
    return " ".join(fault for check in checks for fault in check.faults)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_honest_export(check, encoding):
    assert [each.status for each in check(encoding)] == ["verified"] * 3 + ["unchecked"]


def test_keys_may_come_in_any_order(content, check):
    (table,) = content["tables"]
    content["tables"] = [dict(reversed(table.items())), table | {"number": 2}]
    content["format"] = content.pop("format")
    statuses = [(each.table, each.status) for each in check()]
    assert statuses == [(n, status) for n in (1, 2) for status in ["verified"] * 3 + ["unchecked"]]


def test_any_one_card_changed_fails_even_if_only_its_suit(shoes, check):
    for coup in shoes[0]["coups"]:
        for hand in (coup["player"], coup["banker"]):
            for place, card in enumerate(hand):
                hand[place] = card[0] + ("c" if card[1] != "c" else "d")
                (fault,) = check()[0].faults
                assert fault.startswith(f"Coup {coup['number']}: ")
                assert card in fault
                hand[place] = card


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda shoes: shoes[0].update(secret="00" * 32), "does not match its commitment"),
        (lambda shoes: shoes[0].update(secret="xyz"), "does not match its commitment"),
        (lambda shoes: shoes[0].update(secret=None), "its secret is missing"),
        (lambda shoes: shoes[0].update(contributions=["other"]), "cards should be"),
        (lambda shoes: shoes[0].update(burn_card=None), "burn card should be"),
        (lambda shoes: shoes[0].update(next_commitment="00"), "published with shoe 1"),
        (lambda shoes: shoes.pop(1), "Shoe 2 should come here"),
        (lambda shoes: shoes[0]["coups"].pop(), "before its last coup"),
        (lambda shoes: shoes[0]["coups"].pop(1), "Coup 2 is missing"),
        (lambda shoes: shoes[0]["coups"].append(shoes[0]["coups"][0]), "should end after"),
        (lambda shoes: shoes[0]["coups"][0].update(player_total=10), "Player's total should be"),
        (lambda shoes: shoes[0]["coups"][0]["bets"][0].update(net="7.77"), "banker should be"),
        (lambda shoes: shoes[3]["coups"][0]["bets"][0].update(net="7.77"), "banker should be"),
        (lambda shoes: shoes[3]["coups"][0]["player"].pop(), "break the drawing rules"),
    ],
)
def test_other_tampering(shoes, check, tamper, fault):
    tamper(shoes)
    assert fault in faults(check())


def test_a_practice_shoe_must_come_from_its_seed(content, check):
    content["tables"][0]["seed"] = "7"
    assert "does not come from the seed '7'" in faults(check())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content.update(version=2), "newer baccarat"),
        (lambda content: content.pop("format"), "not a baccarat export"),
        (lambda content: content.pop("tables"), "tables: Field required"),
        (lambda content: content["tables"][0].update(rules={}), "rules of table 1"),
        (lambda content: content["tables"][0]["rules"].update(decks=10**9), "decks must be"),
        (
            lambda content: content["tables"][0]["shoes"][0]["coups"][1].update(player=["1x"]),
            r"shoes\[1\].coups\[2\].player\[1\]: '1x' is not a card",
        ),
    ],
)
def test_a_malformed_export_is_bad_input(content, check, spoil, cause):
    spoil(content)
    with pytest.raises(BaccaratError, match=cause):
        check()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("shoe,coup\n1,1", "not a JSON export"),
        ('{"format": ', "not valid JSON"),
        ('{\n"format": 1,\n"tables": nothing\n}', "not valid JSON, at line 3"),
        ('{"format": "\\udc00", "version": 1e999}', "not valid JSON"),
        ('{"version": 99999999999999999999999}', "not valid JSON"),
        pytest.param('{"a":' * 100_000, "nested more deeply", id="deep"),
        ("[]", "not a baccarat export"),
        ("", "empty"),
    ],
)
def test_other_files(tmp_path, text, cause):
    (tmp_path / "file").write_text(text)
    with pytest.raises(BaccaratError, match=cause):
        check_file(tmp_path / "file")
