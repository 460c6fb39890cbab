"""Emote files, as owners write and save them."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rocky_common.errors import RockyError
from rocky_motion.kinematics.pose import ZERO, in_degrees
from rocky_motion.motion.emotes import SHIPPED, read_emote, read_emotes

BOW = "# Höflich\nkeyframes:\n  - {time: 1, pitch: 20, z: -5}\n"


def test_the_characters_emotes_are_shipped():
    emotes, problems = read_emotes(SHIPPED)
    wanted = "understand thinking sleepy jazz_hands yes no curious happy sad startled"
    assert set(emotes) >= set(wanted.split())
    assert problems == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_is_in_degrees_and_millimetres_and_returns_to_rest(tmp_path, encoding, newline):
    (tmp_path / "bow.yaml").write_text(BOW, encoding, newline=newline)
    bow = read_emote(tmp_path / "bow.yaml")
    assert bow.at(1) == in_degrees(pitch=20, z=-5)
    assert bow.at(0) == bow.at(bow.duration) == ZERO


def test_an_owners_files_add_and_replace_and_a_broken_one_costs_only_itself(tmp_path):
    for name in ("yes.yaml", "bow.yml", "._bow.yml", "notes.txt"):
        (tmp_path / name).write_text(BOW)
    (tmp_path / "no.yaml").write_text("keyframes: [")
    emotes, problems = read_emotes(SHIPPED, tmp_path, tmp_path / "absent")
    assert emotes["yes"] == emotes["bow"]
    assert emotes["no"] == read_emote(SHIPPED / "no.yaml")
    assert len(problems) == 1
    assert "no.yaml" in problems[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a", "keyframes: [{time: 1, pich: 3}]", "pich"),
        ("a", "keyframes: [{time: 1, pitch: nan}]", "finite"),
        ("a", "keyframes: [{time: 1, z: 400}]", "50"),
        ("a", "keyframes: [{time: 2}, {time: 1}]", "1 follows 2"),
        ("a", "keyframes: [{time: 999}]", "120"),
        ("a", "version: 2\nkeyframes: [{time: 1}]", "version"),
        ("a", "", "keyframes"),
        ("Big Bow", BOW, "a-z"),
    ],
)
def test_a_mistake_is_named(tmp_path, name, text, cause):
    (tmp_path / f"{name}.yaml").write_text(text)
    with pytest.raises(RockyError, match=cause):
        read_emote(tmp_path / f"{name}.yaml")


@given(st.lists(st.tuples(st.floats(0, 3), st.floats() | st.floats(-90, 90)), max_size=3))
def test_any_keyframes_are_refused_or_play_finite_offsets(tmp_path_factory, frames):
    file = tmp_path_factory.getbasetemp() / "any.yaml"
    file.write_text(f"keyframes: {[{'time': time, 'yaw': yaw} for time, yaw in frames]}")
    with contextlib.suppress(RockyError):
        emote = read_emote(file)
        assert all(emote.at(emote.duration * n / 10).is_finite() for n in range(11))
