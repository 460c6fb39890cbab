"""Choosing and editing a character loses nothing, and a bad file changes nothing."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rocky_brain.character import library
from rocky_brain.character.persona import load_persona
from rocky_common.errors import RockyError

BY_HAND = "version: 2\nname: Moss  # hers\nprompt: You are {name}, a stone.\n"


@pytest.fixture(autouse=True)
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    (tmp_path / "character").mkdir()
    return tmp_path / "character" / "persona.yaml"


def listed():
    return [(each.name, each.shipped, each.in_use) for each in library.characters()]


def test_a_shipped_character_is_chosen_and_the_default_needs_no_copy(own_file):
    rocky, pip = library.characters()
    library.use(pip.text, name=pip.name, prompt=pip.prompt)
    assert load_persona().name == "Pip"
    assert listed() == [("Rocky", True, False), ("Pip", True, True)]
    library.use(rocky.text)
    assert not own_file.exists()


def test_an_edit_keeps_the_comments_and_the_file_that_was_written_by_hand(own_file):
    own_file.write_text(BY_HAND)
    rocky = library.characters()[0]
    library.use(rocky.text, name="../Zed", prompt="You are {name}.\nYou hum.\n")
    assert (load_persona().name, load_persona().prompt) == ("../Zed", "You are ../Zed.\nYou hum.\n")
    assert own_file.read_text().count("\n#") == rocky.text.count("\n#")
    assert listed()[2:] == [("../Zed", False, True), ("Moss", False, False)]


@pytest.mark.parametrize(
    ("text", "cause"), [(f"{BY_HAND}lor: []", "^lor: .*did you mean 'lore'"), ("a: [", "^line 1")]
)
def test_a_bad_file_is_refused_with_the_place_and_changes_nothing(own_file, text, cause):
    own_file.write_text(BY_HAND)
    with pytest.raises(RockyError, match=cause):
        library.use(text, name="Zed")
    assert own_file.read_text() == BY_HAND


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(" \n\t#:'\"|-aé猫", max_size=12))
def test_any_words_are_read_back_as_the_prompt(words):
    library.use(BY_HAND, prompt=f"{words}.")
    assert load_persona().prompt.strip() == f"{words}.".strip()
