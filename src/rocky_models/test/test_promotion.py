import pytest

from rocky_common.errors import RockyError
from rocky_models.promotion import in_use, promote, read_record, roll_back


class ModelStore(dict):
    digest, delete = dict.get, dict.pop

    def card(self, name):
        return None

    def copy(self, name, to):
        self[to] = self[name]


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    return ModelStore(a="1", b="2")


def test_rolling_back_gives_the_earlier_model_and_then_stock(store):
    promote(store, "a", "1")
    promote(store, "b", "2")
    promote(store, "b", "2")  # which must not push the earlier one out
    assert in_use(store).digest == "2"
    roll_back(store)
    assert in_use(store).digest == store["rocky:latest"] == "1"
    roll_back(store)
    assert in_use(store) is None
    assert store == {"a": "1", "b": "2"}


def test_a_candidate_that_changed_since_it_was_judged_is_not_promoted(store):
    with pytest.raises(RockyError, match="replaced while"):
        promote(store, "a", "0")
    assert "rocky:latest" not in store


def test_another_model_of_that_name_is_neither_used_nor_lost(store):
    store["rocky:latest"] = "theirs"
    assert in_use(store) is None
    assert "rocky:found-theirs" in promote(store, "a", "1")
    store["rocky:latest"] = "newer"
    assert in_use(store) is None
    roll_back(store)
    assert {"theirs", "newer"} <= set(store.values())


def test_a_damaged_record_names_the_fix(store, tmp_path):
    promote(store, "a", "1")
    (tmp_path / "tuning" / "promoted.json").write_text("{")
    with pytest.raises(RockyError, match="delete it"):
        read_record()


def test_a_model_that_0_3_0_promoted_is_still_in_use(store, tmp_path):
    card = '{"base": "b", "prompts": {"first": "Be Rocky."}, "tools": ["keep_watch"], "version": 1}'
    record = f'{{"latest": {{"digest": "1", "card": {card}}}, "previous": null, "version": 1}}'
    (tmp_path / "tuning").mkdir()
    (tmp_path / "tuning" / "promoted.json").write_text(record)
    store["rocky:latest"] = "1"
    assert in_use(store).card.prompt("first") == "Be Rocky."
