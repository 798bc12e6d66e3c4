from dataclasses import replace

import pytest

from baccarat import Card, Money, Rules, odds
from baccarat.game.bet_titles import bet_word
from baccarat.game.rules.files import PRESETS
from baccarat.game.rules.punto_banco import find_bet, known_bets
from baccarat.table.actions import Choice
from baccarat.table.french.events import Answered, HandPlayed
from baccarat.table.french.terms import Question
from baccarat.text.languages import Reader
from baccarat.variants.registry import load_rules
from baccarat.wording.bets import condition_text, line_texts, pay_text
from baccarat.wording.french_narration import Narrator
from baccarat.wording.glossary import terms_in
from baccarat.wording.narration import bankers_row, tell_coup, tell_new_shoe, tell_settlement
from baccarat.wording.rules import description_of, title_of, word_for
from tests.samples import PUNTO_BANCO, hands


@pytest.mark.parametrize(
    ("player", "banker", "beats"),
    [
        ("2 A 8", "K 4", [
            (4, "Player has 3: Player draws (it draws on a total of 0-5)."),
            (5, "Banker has 4 and Player drew an 8: Banker stands "
                "(on 4 it draws only against a 2 to 7)."),
            (5, "Banker wins, 4 to 1."),
        ]),
        ("K 6", "2 3 A", [
            (4, "Player has 6: Player stands (it draws on a total of 0-5)."),
            (4, "Banker has 5 and Player stood: Banker draws (it draws on a total of 0-5)."),
            (5, "A tie, 6 each."),
        ]),
        ("K 2", "4 4", [
            (4, "Banker has 8 on two cards, a natural, so neither hand draws."),
            (4, "Banker wins, 8 to 2."),
        ]),
        ("K 9", "4 4", [
            (4, "Both hands have a natural (8 or 9 on two cards), so neither draws."),
            (4, "Player wins, 9 to 8."),
        ]),
    ],
)  # fmt: skip
def test_each_draw_is_explained_before_its_card_is_seen(player, banker, beats):
    assert tell_coup(hands(player, banker)) == beats


@pytest.mark.parametrize(
    ("preset", "bet", "player", "banker", "ending"),
    [
        ("punto-banco", "banker", "K 6", "K 7", "wins 23.75: 25.00 at 1:1, less 1.25 commission."),
        ("punto-banco", "banker", "K 7", "K 7", "is returned (a tie)."),
        ("punto-banco", "tie", "K 7", "K 7", "wins 200.00 at 8:1."),
        ("punto-banco", "player", "K 6", "K 7", "loses."),
        ("no-commission", "banker", "K 5 Q", "2 4", "wins 12.50 at 1:2 (Banker wins on 6)."),
        ("ez", "banker", "K 6", "K 3 4", "is returned (Banker wins on a three-card 7)."),
    ],
)
def test_what_each_bet_paid(preset, bet, player, banker, ending):
    rules, coup = Rules.load(preset), hands(player, banker)
    assert tell_settlement(rules.settle(bet, 25, coup), coup, rules) == f"25.00 on {bet} {ending}"


def test_a_coarse_pay_unit_is_given_as_the_reason():
    rules, coup = replace(PUNTO_BANCO, pay_unit=Money(5)), hands("K 7", "K 6")
    told = tell_settlement(rules.settle("player", 7, coup), coup, rules)
    assert told == "7.00 on player wins 5.00 at 1:1. Wins round down to steps of 5.00."


def test_the_burn_is_explained():
    assert tell_new_shoe(2, Card("Kh"), PUNTO_BANCO).endswith("a king, so 10 more are burned.")
    assert tell_new_shoe(2, Card("Ah"), PUNTO_BANCO).endswith("an ace, so 1 more is burned.")


@pytest.mark.parametrize(
    ("bet", "words"),
    [
        ("banker", "Banker wins: 1:1 less 5%"),
        ("panda-8", "Player wins on a three-card 8: 25:1"),
        ("tie-0", "a tie on 0: 150:1"),
        ("small", "the coup takes four cards: 3:2"),
        ("big", "the coup takes five or six cards: 0.54:1"),
        ("tiger-pair", "both hands pair in one rank: 100:1"),
    ],
)
def test_pay_lines_in_words(bet, words):
    line = find_bet(PUNTO_BANCO, bet).pays[0]
    assert f"{condition_text(line)}: {pay_text(line)}" == words


def test_a_users_own_line_in_words(rule_file):
    when = 'winner = "player", banker_total = [0, 1], natural = false, banker_pair = true'
    text = f'extends = "ez"\nbets.mine.pays = [{{ when = {{ {when} }}, odds = 3 }}]'
    (line,) = Rules.load(rule_file(text)).bets["mine"].pays
    expected = "Player wins, and Banker has 0 or 1, and no natural, and Banker pairs"
    assert condition_text(line) == expected


def test_bankers_rows_as_dealers_learn_them():
    assert [bankers_row(total).sentence for total in range(2, 8)] == [
        "On 2, Banker always draws.",
        "On 3, Banker draws against any card but an 8.",
        "On 4, Banker draws only against a 2 to 7.",
        "On 5, Banker draws only against a 4 to 7.",
        "On 6, Banker draws only against a 6 or 7.",
        "On 7, Banker always stands.",
    ]


def test_odds_for_a_spreadsheet_cannot_be_taken_for_a_time():
    priced = odds(PUNTO_BANCO).bets["banker"]
    texts = line_texts(PUNTO_BANCO.bets["banker"], priced, for_a_spreadsheet=True)
    assert [pays for _, pays in texts] == ["1 to 1 less 5%", "push", "loses"]
    assert pay_text(find_bet(PUNTO_BANCO, "big").pays[0], for_a_spreadsheet=True) == "0.54 to 1"


def test_what_is_built_in_is_translated_and_what_a_user_wrote_is_not(pseudo, rule_file):
    child = load_rules(rule_file('extends = "ez"'))
    built_in = [
        *map(title_of, [*PRESETS, *known_bets(PUNTO_BANCO), "bank", "punter", "right", "left"]),
        *map(description_of, [*map(load_rules, PRESETS), child]),
    ]
    assert [each for each in built_in if each.for_reader(Reader(pseudo)) == each] == []
    own = title_of("my-bet"), description_of(replace(child, description="Mine, {all} mine"))
    assert [each.for_reader(Reader(pseudo)) for each in own] == ["My bet", "Mine, {all} mine"]


def test_a_users_bet_is_typed_by_its_name_even_if_a_preset_shares_that(pseudo):
    assert bet_word("tiger").for_reader(Reader(pseudo)) == "tiger"
    assert word_for("tiger").for_reader(Reader(pseudo)) != "tiger"


def test_a_players_name_is_not_a_term():
    narrator = Narrator(load_rules("banque"), {1: "Banco"}, None)
    (stake,) = narrator.tell(Answered(1, Question.STAKE, Choice.STAKE, Money(5), skipped=False))
    assert (stake, terms_in(stake)) == ("Banco stakes 5.00.", [])
    (play,) = narrator.tell(HandPlayed(0, None, None))
    assert play == "The croupier stands for the right tableau."
    assert terms_in(play) == ["croupier", "tableau"]
