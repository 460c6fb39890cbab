import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_audio.voice.spoken_form import spoken_form


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Mr. Lee paid $500 in 1908", "Mister Lee paid five hundred dollars in nineteen oh-eight"),
        ("-18 degrees", "minus 18 degrees"),
        ("It is -1°C.", "It is minus 1 degree Celsius."),
        ("£1.50, €0.01", "one pound and fifty pence, one cent"),
        ("$2.5 million", "two point five million dollars"),
        ("$1,200.", "one thousand two hundred dollars."),
        ("at 9:05, 7:00 or 14:30", "at nine oh five, seven o'clock or two thirty PM"),
        ("by 7 p.m. sharp", "by seven PM sharp"),
        ("the 1980s", "the nineteen eighties"),
        ("March 12th, 2031.", "March 12th, twenty thirty-one."),
        ("Dr. Rao ran 5km, 20% more", "Doctor Rao ran 5 kilometres, 20 percent more"),
    ],
)
def test_it_is_said_as_a_person_would(text, said):
    assert spoken_form(text) == said


@pytest.mark.parametrize(
    "text", ["The code is 1908.", "pages 3-5", "2.366", "a pile of 1500 bricks"]
)
def test_other_numbers_are_left_to_the_synthesiser(text):
    assert spoken_form(text) == text


@given(st.text(alphabet="$£-:.,%° 0129apm", max_size=24))
def test_any_text_is_spoken_and_keeps_its_words(text):
    assert re.fullmatch("Say .* now", spoken_form(f"Say {text} now"))
