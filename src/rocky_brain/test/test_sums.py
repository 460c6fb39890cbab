import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_brain.understanding import sums


def worked_out(written, base=10):
    class Jobs:
        async def fill_in(self, *_):
            return {"sum": written, "base": base}

    return asyncio.run(sums.worked_out(Jobs(), "?"))


@pytest.mark.parametrize(
    ("written", "base", "result"),
    [
        ("640/4", 10, "640/4 = 160"),
        ("-18+5", 10, "-18+5 = -13"),
        ("10/3", 10, "10/3 = 3.333"),
        ("1234*5678", 10, "1234*5678 = 7006652"),
        ("25", 6, "25 is 41 in base 6"),
    ],
)
def test_code_works_out_the_sum_that_the_model_wrote(written, base, result):
    assert worked_out(written, base) == result


@pytest.mark.parametrize(
    "written", ["", "1/0", "9**9**9**9", "(-1)**0.5", "print(1)", "'a'*3", "7"]
)
def test_what_is_no_sum_gives_no_note(written):
    assert worked_out(written) == ""


@given(st.text(alphabet="0123456789+-*/(). e", max_size=20))
def test_whatever_the_model_writes_the_note_only_repeats_it_with_a_result(written):
    note = worked_out(written)
    assert not note or note.startswith(f"{written.strip()} = ")
