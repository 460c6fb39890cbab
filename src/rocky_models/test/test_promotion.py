import pytest

from rocky_common.errors import RockyError
from rocky_models.promotion import in_use, promote, read_record, roll_back


class Shelf(dict):
    digest, delete = dict.get, dict.pop

    def card(self, name):
        return None

    def copy(self, name, to):
        self[to] = self[name]


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    return Shelf(a="1", b="2")


def test_rolling_back_gives_the_earlier_model_and_then_stock(shelf):
    promote(shelf, "a", "1")
    promote(shelf, "b", "2")
    promote(shelf, "b", "2")  # which must not push the earlier one out
    assert in_use(shelf).digest == "2"
    roll_back(shelf)
    assert in_use(shelf).digest == shelf["rocky:latest"] == "1"
    roll_back(shelf)
    assert in_use(shelf) is None
    assert shelf == {"a": "1", "b": "2"}


def test_a_candidate_that_changed_since_it_was_judged_is_not_promoted(shelf):
    with pytest.raises(RockyError, match="replaced while"):
        promote(shelf, "a", "0")
    assert "rocky:latest" not in shelf


def test_another_model_of_that_name_is_neither_used_nor_lost(shelf):
    shelf["rocky:latest"] = "theirs"
    assert in_use(shelf) is None
    assert "rocky:found-theirs" in promote(shelf, "a", "1")
    shelf["rocky:latest"] = "newer"
    assert in_use(shelf) is None
    roll_back(shelf)
    assert {"theirs", "newer"} <= set(shelf.values())


def test_a_damaged_record_names_the_fix(shelf, tmp_path):
    promote(shelf, "a", "1")
    (tmp_path / "tuning" / "promoted.json").write_text("{")
    with pytest.raises(RockyError, match="delete it"):
        read_record()


def test_a_model_that_0_3_0_promoted_is_still_in_use(shelf, tmp_path):
    card = '{"base": "b", "prompts": {"first": "Be Rocky."}, "tools": ["keep_watch"], "version": 1}'
    record = f'{{"latest": {{"digest": "1", "card": {card}}}, "previous": null, "version": 1}}'
    (tmp_path / "tuning").mkdir()
    (tmp_path / "tuning" / "promoted.json").write_text(record)
    shelf["rocky:latest"] = "1"
    assert in_use(shelf).card.prompt("first") == "Be Rocky."
