import copy
import json
import pickle
from fractions import Fraction

import pytest

from baccarat import BaccaratError, InvalidCardError, Money
from baccarat.text.languages import Reader, best_language
from baccarat.text.message import Message, all_of, one_of, paragraph, plural, setting, settings_in
from baccarat.text.quoting import quoted


def test_a_message_is_its_own_english():
    message = Message(
        "{name} has {sum}, {share:.1%}.", name="{x}", sum=Money(1234), share=Fraction(1, 8)
    )
    assert json.dumps(message) == '"{x} has 1,234.00, 12.5%."'


@pytest.mark.parametrize(
    ("items", "listed"), [("", ""), ("A", "A"), ("AB", "A and B"), ("{}C", "{, } and C")]
)
def test_lists(items, listed):
    assert all_of(items) == listed


def test_nested_messages_plurals_lists_and_numbers_follow_the_reader(pseudo):
    shoes = [plural("{count} shoe", "{count} shoes", count=count) for count in (1, 2000)]
    message = paragraph(Message("Did you mean {words}?", words=one_of(shoes)), None, quoted("shoe"))
    for each in (message, copy.deepcopy(message), pickle.loads(pickle.dumps(message))):
        assert each == "Did you mean 1 shoe or 2,000 shoes? 'shoe'"
        assert each.for_reader(Reader(pseudo)) == "Ðíð ýóú ɱéáñ 1 šĥóé óŕ 2\u2019000 šĥóéš? 'shoe'"


def test_each_front_end_names_a_setting_in_its_own_way():
    message = paragraph(Message("Try {setting}.", setting=setting("order", "down")))
    assert (message, settings_in(message)) == ("Try order='down'.", ["order"])
    flag = Reader(name_setting=lambda name, value: f"--{name} {value}")
    assert message.for_reader(flag) == "Try --order down."


@pytest.mark.parametrize(
    ("preferred", "chosen"),
    [
        (["EN-xa"], "en-XA"),
        (["en-GB", "en-XA"], "en"),
        (["zz", "en-XA"], "en-XA"),
        (["../x"], "en"),
    ],
)
def test_the_best_language(pseudo, preferred, chosen):
    assert best_language(preferred) == chosen


def test_an_error_has_a_code_and_fields_and_survives_a_process_boundary():
    error = pickle.loads(pickle.dumps(InvalidCardError("No {card}.", card="Z", advice=quoted("A"))))
    assert (str(error), error.code, error.fields) == ("No Z. 'A'", "invalid", {"card": "Z"})


@pytest.mark.parametrize("arguments", [(), ("{braces}",), ("one", 2), (7,)])
def test_a_program_may_raise_an_error_as_it_would_any_exception(arguments):
    error = BaccaratError(*arguments)
    assert (error.args, str(error)) == (arguments, str(Exception(*arguments)))


def test_unpickling_a_message_changes_no_other():
    inner = Message("Player")
    pickle.loads(pickle.dumps(Message("{hand}", hand=inner)))
    assert Message("Player").values == {}
