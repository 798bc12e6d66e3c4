"""All that an audit says can be translated, and names settings in its reader's own way."""

import gzip
import json
import pickle

import pytest
from pydantic import TypeAdapter

from baccarat import BaccaratError
from baccarat.game.text_files import read_text
from baccarat.records.audit.auditor import Audit, warnings_of
from baccarat.text.data import plain_data
from baccarat.text.languages import Reader
from baccarat.text.reading import read_by
from tests.pseudo import bare_english
from tests.records.audits import read, workbook
from tests.samples import ROOT

FOLDER = ROOT / "tests/data/histories"
SAMPLES = json.loads((FOLDER / "expected.json").read_text())
FORMATS = "UTF-8 UTF-16 GB18030 Big5 Windows-1252"
# What the user is told to type.
VALUES = "across down reversed lines blank-lines columns none player banker tie red blue green"
VALUES += " skip unused cards totals pairs pair wins"
IN_WORKBOOKS = "Sheet Player Banker Result Winner Hand winner FORMULA st nd rd"
HANDS = "player,banker\n"
SOUND = "9 K,2 3\n" * 6

READABLE = [
    HANDS + "9 K,2 3 4\n4 K,7 K\n6 K 2,7 K\n6 K,5 K\n6 K,6 K 2\n2 K 6,6 K\n2 K 8,3 K 2",
    "player,banker,player total,banker total,player pair,banker pair,winner\n"
    + "4h 4d,J K,8,0,y,n,P\n" * 20
    + "4h 4d,J K,8,1,n,y,T\n9 K,9 Q,9,,n,n,B\n9 K,2 3,12,5,n,n,B\n9 K,2 Z,9,5,q,n,z",
    HANDS + SOUND + f"9 K,\n9,2 3\n9 K,3-Feb\n{'9 ' * 200},2 3\n9 K,2 3,4\nlost it\n9 K,2 3",
    "p1,p2,p3,b1,b2,b3\n" + "9,0,0,2,3,0\n" * 9 + "9,,,2,3,\n9 9,0,0,2,3,0",
    "p1,p2,p3,b1,b2,b3\n9,K,0,2,3,0",
    "9 K,2 3,P\n8 Q,4 A,P\n2 3,9 J,B\n" * 3,
    "player,banker,winner\n" + "9 K,2 3,B\n4 A,8 J,P\n" * 4,
    "shoe,decks,player,banker\n" + "1,1,9h Kd,9 Q\n" * 9 + "2,2,9 K,2 3\n" * 30 + "3,2,9 K,2 3",
    "tableau,player,banker,winner\npunter,9 K,2 3,P\n,9 K,2 3,P\n,,,B",
    "tableau,player,banker\npunter,9 K,2 3",
    "player|banker|winner\n8|5|P\n||B\n1|2|B",
    "#,Player,Banker,Tie\n1,x,,\n2,,x,x\n3,,,x",
    "player banker winner\n8 5 P\n8 5 P\n8 5\n8 5 P",
    "Friday\nshoe;at;result;status\n1;10:05;B;\nshoe;at;result;status\n1;10:04;;\nshuffle\n"
    "2;10:03;P;\n2;10:02;P;void\n2;10:01;T;",
    "hand\twho\twinner\n1\tAnn\tB\n1\tBo\tB\n2\tAnn\tP\n2\tBo\tP",
    "hand,winner\n3,T\n2,P\n1,B\n3,B\n2,B\n1,P\nTotals\n9,Banker",
    "Hand 1\nBet: Player\nResult: Banker\nHand 2\nBet: Player\nResult: Tie",
    "new_shoe,result\nTrue,B\nFalse,P",
    "B\nP\nnew shoe\nT\nBnaker\nB",
    "B\nP\n\nT\nB",
    "winner\nB\nP\n\nT\nB",
    "1,BPXTB\n2,BP\n3,PP\n4,TB\n5,BB",
    "BPBB\nPP\n\nTBBP\nP",
    "Shoe 1,Shoe 2\nB,T\nP,X\nP,B",
    "Player 9h Kd, Banker 2c 3s\n" * 2,
    "B" * 1200,
    "BPT" + "B" * 9,
    '{"winner": "B"}\n{"winner": \n{"winner": "P"}\n{"winner": "P"}',
    '// Friday\n{"coups": [{"winner": "B"}, {"winner": "?"}, {"winner": "P"}], "x": []}',
    workbook(Log=[["winner"], ["B"], ["X"], ["P"], ["P"]], Notes=[["Kept since March"]]),
]

REFUSED = [
    ("", {}),
    (bytes(5000), {}),
    (b"%PDF-1.4", {}),
    (b"\xd0\xcf\x11\xe0", {}),
    (gzip.compress(b"BPB")[:-9], {}),
    ("winner,player pair,banker pair\nB,q,z\nP,z,q", {}),
    ("B,x,\nP,,x\nB,,x\n" * 3, {}),
    ("winner\nB\nP\n\nBPPBTBB", {}),
    ("winner,note\nB,1", {"columns": "2=player-total"}),
    ("winner,note\nB,P", {"columns": "1=winner,2=winner"}),
    (workbook(Log=[["B"]])[:900], {}),
    (workbook(Log=[["B"]]), {"sheet": "Log 2"}),
    (workbook(Log=[["winner"], [1], [0]]), {}),
    ("[" * 5000, {}),
    ("name,age\nAnn,31\nBo,45", {}),
    ("1211321", {}),
    ("winner\nred\nblue", {}),
    ("winner,net\n,1", {"winner_column": "winner"}),
    ("winner,result\nB,P\nP,P", {}),
    ("Mon,Tue,Wed\nB,P,T\nP,P,B", {}),
    ("bet,net\nB,10\nP,-10", {}),
    ("BP\nBT\nPP\nB\nB\nT", {}),
    ("B,P,B,P\nB,,B,P\nB,,,P", {}),
    ("9h Kd,2c 3s\n6h Kd,Qc 7s", {}),
    ("player total,player score,banker total\n1,2,3", {}),
    ("player hand,player cards,banker hand\n9h Kd,8h Kd,2c 3s", {}),
    ("hand,side,cards\n1,Player,9h Kd\n1,Banker,2c 3s\n2,Player,9h Kd\n2,Banker,2c 3s", {}),
    ("B", {"order": "1"}),
    ("B", {"codes": "1"}),
    ("B", {"sheet": "1"}),
    ("B\nP", {"winner_column": "9"}),
    ("winner\nB", {"winner_column": "9"}),
    ("winner\nB", {"shoes_by": "lines"}),
    ("BPB\nPP", {"shoes_by": "9"}),
    ("winner\nB", {"player_column": "1"}),
    ("winner\nB", {"player_column": "1", "banker_column": "1"}),
]


def own_words(content):
    if isinstance(content, bytes):
        return "Log Notes Kept since March winner"
    return f"{content} {content.lower()}"


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples_at_the_command_line(baccarat, pseudo, monkeypatch, name):
    monkeypatch.chdir(FOLDER)
    codes = ["--codes", "0=P,1=B,2=T"] if name == "digits.txt" else []
    if "refused" in SAMPLES[name] and "formulas" not in name:
        shown = baccarat.refusal("audit", name)
    else:
        shown = baccarat("audit", name, *codes, status=int(SAMPLES[name].get("faulty_coups") != []))
    is_text = not name.endswith((".xlsx", ".zip"))
    words = own_words((FOLDER / name).read_text(encoding="latin-1")) if is_text else IN_WORKBOOKS
    assert bare_english(shown, f"{name} {words} {FORMATS} {VALUES}") == {}


def test_a_long_audit_at_the_command_line(baccarat, pseudo, rule_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown = baccarat("audit", rule_file("p,b,winner\n" + "1,2,P\n2,1,B\n" * 1500).name, status=1)
    assert bare_english(shown, f"winner house toml {FORMATS}") == {}


def sentences_of(report):
    statistics = report["statistics"] or {"frequencies": [], "verdict": []}
    return [
        report["headline"],
        *report["reading"],
        *report["checked"],
        *(fault[key] for fault in report["faults"] for key in ("place", "message")),
        *(each["name"] for each in statistics["frequencies"]),
        *statistics["verdict"],
    ]


@pytest.fixture
def reader(pseudo):
    """Shows no setting, so that a flag which is written into a sentence stands out."""
    return Reader(pseudo, lambda name, value: "")


@pytest.mark.parametrize("content", READABLE, ids=range(len(READABLE)))
def test_an_audit_from_another_process(reader, content):
    found = pickle.loads(pickle.dumps(read(content)[0]))
    with read_by(reader):
        report = TypeAdapter(Audit).dump_python(found, mode="json")
    assert report == plain_data(found, reader)
    shown = "\n".join([*sentences_of(report), *plain_data(warnings_of(found), reader)])
    assert bare_english(shown, f"{own_words(content)} {FORMATS}") == {}
    assert "--" not in shown


@pytest.mark.parametrize(("content", "hints"), REFUSED, ids=range(len(REFUSED)))
def test_a_refusal_from_another_process(reader, content, hints):
    with pytest.raises(BaccaratError) as refusal:
        read(content, **hints)
    shown = pickle.loads(pickle.dumps(refusal.value)).message.for_reader(reader)
    assert bare_english(shown, f"it {own_words(content)} {VALUES}") == {}
    assert "--" not in shown


@pytest.mark.parametrize("content", [None, b" ", b"1\0\0\0", b"1" * 2000], ids=range(4))
def test_a_text_file_that_is_refused(reader, tmp_path, content):
    path = tmp_path / "1"
    if content:
        path.write_bytes(content)
    with pytest.raises(BaccaratError) as refusal:
        read_text(path, 1024)
    assert bare_english(refusal.value.message.for_reader(reader), str(path)) == {}
