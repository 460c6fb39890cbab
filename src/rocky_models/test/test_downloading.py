import httpx
import pytest

from rocky_common.errors import RockyError
from rocky_models import hub
from rocky_models.catalogue import Role
from rocky_models.choosing import TRY_AGAIN, choose


def test_the_next_model_is_taken_and_kept_when_the_first_cannot_be_had(capsys, monkeypatch):
    role, present, tried = Role("model", gpu=("best", "next"), cpu=("best", "next")), {}, []

    def fetch(name):
        tried.append(name)
        if name == "best":
            raise RockyError("best cannot be downloaded")
        return present.setdefault(name, "/next")

    assert [choose(role, "", present.get, fetch) for _ in range(2)] == ["/next", "/next"]
    assert tried == ["best", "next"]
    assert "best cannot be downloaded; taking the next model" in capsys.readouterr().err
    monkeypatch.setenv(TRY_AGAIN, "1")
    choose(role, "", present.get, fetch)
    assert tried[-1] == "best"
    with pytest.raises(RockyError):
        choose(role, "best", present.get, fetch)


def test_a_download_that_fails_without_a_message_still_has_a_cause(tmp_path, monkeypatch):
    def time_out(repository):
        raise httpx.ReadTimeout("")

    monkeypatch.setenv("ROCKY_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.model_info", time_out)
    with pytest.raises(RockyError, match="cannot be downloaded: ReadTimeout"):
        hub.download("some/model", ["*.onnx"])
