import pytest

from tests.samples import BANKER_WINS_ON_6, PLAYER_WINS, TIE


def results(report):
    return {name: (bet["result"], bet["net"]) for name, bet in report["bets"].items()}


def test_the_json(baccarat, data_folder):
    report = baccarat.json("deal", "--cards", "9H,2c, k♦ 2s 10d", "--bet", "banker=100")
    assert report["coups"] == [
        {
            "player": ["9h", "Kd"],
            "banker": ["2c", "2s"],
            "player_total": 9,
            "banker_total": 4,
            "winner": "player",
        }
    ]
    assert results(report) == {"banker": ("lose", "-100.00")}
    assert report["unused_cards"] == ["Td"]
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("preset", "cards", "coups", "banker"),
    [
        ("no-commission", f"{TIE} {BANKER_WINS_ON_6}", 2, ("win", "50.00")),
        ("no-commission", TIE, 1, ("standing", "0.00")),
        ("no-commission", f"{TIE} {TIE} 2c 2d", 2, ("standing", "0.00")),
        ("punto-banco", f"{TIE} {BANKER_WINS_ON_6}", 1, ("push", "0.00")),
    ],
)
def test_ties(baccarat, preset, cards, coups, banker):
    bets = ("--bet", "banker=100", "--bet", "tie-7=1")
    report = baccarat.json("deal", "--rules", preset, "--cards", cards, *bets)
    assert len(report["coups"]) == coups
    assert results(report) == {"banker": banker, "tie-7": ("win", "45.00")}


def test_the_redeal_is_shown_with_no_bet_too(baccarat):
    shown = baccarat("deal", "--rules", "no-commission", "--cards", f"{TIE} {PLAYER_WINS}")
    assert shown.index("A tie, 7 each.") < shown.index("redeal") < shown.index("Player wins, 9 to")


def test_a_seed_deals_the_first_coup_of_its_practice_game(baccarat):
    (coup,) = baccarat.json("deal", "--seed", "42")["coups"]
    baccarat("play", "--seed", "42", typed="free\n")
    (played,) = baccarat.json("history", "--seed", "42")["recent"]
    assert coup.items() <= played.items()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", "9h 2c 1x 3s"], "'1x' is not a card"),
        (["--cards", "2 2 2 2"], "Too few cards"),
        (["--cards", ""], "Too few cards"),
        (["--cards", "9h " * 9], "9 of 9h, but the shoe holds only 8"),
        (["--cards", PLAYER_WINS, "--seed", "1"], "not both"),
        (["--bet", "banker"], "needs a stake"),
        (["--bet", "banker=1e999"], "not an amount"),
        (["--bet", "roulette=1"], "no bet called 'roulette'"),
        (["--cards", "4 9 4 K", "--bet", "perfect-pair=1"], "suits"),
        (["--rules", "nope"], "No preset or rule file"),
        (["--seed", ""], "A seed is"),
    ],
)
def test_bad_input(baccarat, arguments, cause):
    message = baccarat.refusal("deal", *arguments)
    assert cause in message
    assert message.count("\n") == 1
