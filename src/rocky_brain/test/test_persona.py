"""The owner's persona.yaml, in today's format and in that of version 1."""

from pathlib import Path

import pytest

from rocky_brain import DATA
from rocky_brain.character.persona import Lines, load_persona
from rocky_common.errors import RockyError

VERSION_1 = (Path(__file__).with_name("data") / "persona_version_1.yaml").read_text()
BUTLER = """
version: 1
prompt: You are Old Jeeves, a butler.
examples: [{teacher: Tea., rocky: At once.}]
lines: {hushed: Very good., refusal: I think not., follow_up: "You mentioned {fact}. Any news?"}
"""


@pytest.fixture
def load(home):
    def loaded(text):
        (file := home / "character" / "persona.yaml").write_text(text)
        persona = load_persona()
        assert file.read_text() == text
        return persona

    return loaded


def test_one_line_renames_him_everywhere(load):
    persona = load((DATA / "persona.yaml").read_text().replace("name: Rocky", "name: Pip"))
    assert persona.name == "Pip"
    assert [word for word in ("Rocky", "{name}") if word in repr(persona)] == []


def test_an_unedited_copy_of_version_1_gets_todays_prompt_and_lore(load):
    shipped, migrated = load_persona(), load(VERSION_1)
    for part in ("name", "prompt", "examples", "lore"):
        assert getattr(migrated, part) == getattr(shipped, part)
    assert ("{facts}" in migrated.lines.erased, "{facts}" in migrated.lines.follow_up) == (
        True,
        True,
    )


def test_version_1_renamed_pip_is_pip_throughout(load):
    persona = load(VERSION_1.replace("Rocky", "Pip"))
    assert (persona.name, bool(persona.lore)) == ("Pip", True)
    assert [word for word in ("Rocky", "{name}") if word in repr(persona)] == []


def test_what_the_owner_changed_in_version_1_is_kept(load):
    edited = VERSION_1.replace("warm and blunt", "shy").replace("most_words: 45", "most_words: 9")
    persona = load(edited.replace("Rocky stop.", "Halting."))
    assert ("shy" in persona.prompt, "Halting." in persona.lines.hushed) == (True, True)
    assert persona.most_words == 9


def test_another_character_takes_nothing_of_rockys(load):
    persona = load(BUTLER)
    assert (persona.name, persona.lore, len(persona.examples)) == ("Old Jeeves", (), 1)
    assert persona.lines == Lines(hushed="Very good.", follow_up="You mentioned {facts} Any news?")
    assert [word for word in ("Rocky", "Erid") if word in repr(persona)] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("promt: Be kind.", "promt"),
        ("{version: 3, prompt: Be kind.}", "version"),
        ("{version: 1, prompt: Be kind., lines: [a]}", "lines"),
        ("{version: 1, prompt: [a]}", "prompt"),
        ("- a list", "top level"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(load, text, cause):
    with pytest.raises(RockyError, match=f"persona.yaml: .*{cause}"):
        load(text)


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("Hey Rocky, look left.", "look left."),
        ("Look, Rocky! This is a tea pot, Rocky.", "Look! This is a tea pot."),
        ("Rocky's arm is bent.", "Rocky's arm is bent."),
        ("Rocky!", "Rocky!"),
    ],
)
def test_his_name_is_left_out_where_it_only_calls_him(home, heard, meant):
    assert load_persona().unaddressed(heard) == meant
