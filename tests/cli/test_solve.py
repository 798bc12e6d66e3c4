import pytest


def test_chemin_de_fer(baccarat):
    report = baccarat.json("solve", "chemin-de-fer")
    assert report["value_exact"] == "-73356216203119/5712649844821920"
    assert report["value"] == pytest.approx(-0.01284101)
    assert report["punter"]["1,4"] == "35003/74880"
    assert report["banker"]["0,6"]["stood"] == "18885571/36781056"
    assert report["best_reply_gains"] == {"punter": "0/1", "banker": "0/1"}


def test_its_chart(baccarat):
    shown = baccarat("solve", "chemin-de-fer", "--decks", "infinite", "--knowledge", "totals")
    rows = ["".join(line.split()) for line in shown.splitlines()]
    assert {"3DDDDDDDD.DD", "4..DDDDDD..D", "5....DDDD..D", "6......DD..*"} <= set(rows)
    assert "(9/11)" in shown
    assert "6 when the punter stood: draw 37.5% of the time (859/2288)" in shown


def test_a_cagnotte(baccarat):
    report = baccarat.json("solve", "chemin-de-fer", "--cagnotte", "0.05")
    assert report["banker_value_exact"] == "-3135919884845773/308702808922107600"


def test_banque(baccarat):
    report = baccarat.json("solve", "banque")
    assert report["value_exact"] == "-16655514960/1919414386513"
    assert report["tableaux"]["draw,draw"] == "323/543"
    assert baccarat.json("solve", "banque", "--share", "0.25")["value"] == pytest.approx(
        -0.009713515146
    )


@pytest.mark.parametrize(
    "flags", ["banque", "banque --share 1", "chemin-de-fer --decks 1 --guided"]
)
def test_charts_fit_80_columns_in_ascii(baccarat, flags):
    shown = baccarat("solve", *flags.split(), "--ascii")
    assert max(map(len, shown.splitlines())) <= 80
    assert "?" not in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("chemin-de-fer --decks 25", "1 to 24, or infinite"),
        ("chemin-de-fer --cagnotte 0.1", "below 10%"),
        ("chemin-de-fer --cagnotte nan", "not an exact number"),
        ("chemin-de-fer --knowledge all", "banker-cards"),
        ("banque --share 3/2", "0 to 1"),
        ("banque --share 1/0", "not an exact number"),
        ("punto-banco", "No such command"),
    ],
)
def test_bad_input(baccarat, flags, cause):
    assert cause in baccarat.refusal("solve", *flags.split())
