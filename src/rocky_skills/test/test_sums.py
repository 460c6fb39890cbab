from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from rocky_skills.language import sums, units


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("What's 0.1 plus 0.2?", "0.3"),
        ("what is ten divided by three", "about 3.3333"),
        ("What's minus eighteen plus five?", "minus 13"),
        ("Two plus three times four", "14"),
        ("Work out fifteen percent of two hundred and ten.", "31.5"),
        ("What is the cube root of 27?", "3"),
        ("What's the square root of two?", "about 1.4142"),
        ("Take nineteen away from forty.", "21"),
        ("Add up three, seven and twelve.", "22"),
        ("What's three quarters of eighty?", "60"),
        ("What's 123,456,789 times 987,654,321?", "121932631112635269"),
        ("One divided by eight thousand", "0.000125"),
        ("What's ten divided by two and a half?", "4"),
    ],
)
def test_a_plain_sum_is_exact(words, said):
    assert sums.spoken(sums.value_of(sums.written(words))) == said


@pytest.mark.parametrize("words", ["I am nine.", "I won three times in 2020", "Is 2 plus 2 five?"])
def test_other_words_are_no_plain_sum(words):
    assert sums.written(words) is None


@pytest.mark.parametrize("written", ["", "1/0", "9**9**9**9", "(-1)**0.5", "print(1)", "'a'*3"])
def test_what_has_no_result_gives_none(written):
    assert sums.value_of(written) is None


@given(st.integers(0, 99_999), st.integers(0, 99_999))
def test_any_two_numbers_in_words_multiply(one, other):
    words = f"What's {num2words(one)} times {num2words(other)}?".replace(",", "")
    assert sums.value_of(sums.written(words)) == one * other


@given(st.text(alphabet="0123456789+-*/(). e", max_size=20))
def test_whatever_the_model_writes_gives_a_number_or_none(written):
    value = sums.value_of(written)
    assert value is None or (isinstance(value, Fraction) and sums.spoken(value))


@pytest.mark.parametrize(
    ("words", "result"),
    [
        ("The oven says 350 degrees Fahrenheit, what's that in Celsius?", 176.67),
        ("minus forty celsius in fahrenheit", -40),
        ("How many feet are in a mile?", 5280),
        ("five feet two inches in centimetres", 157.48),
        ("How many minutes in three and a half hours?", 210),
        ("sixty miles an hour in kilometres per hour", 96.56),
        ("How many kilos is five miles?", None),
        ("If I save five pounds a week, how many weeks until I have sixty?", None),
    ],
)
def test_a_conversion(words, result):
    found = units.conversion_in(words)
    assert (found and round(found.result, 2)) == result
