import subprocess
import sys

import httpx
import pytest


@pytest.fixture(scope="session")
def rocky():
    """Runs the command line."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "rocky_cli", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=False, **options)

    return run


@pytest.fixture(scope="module", params=["DESKTOP", pytest.param("PHONE", marks=pytest.mark.heavy)])
def screen(request):
    """The size of the browser's window."""
    return getattr(pytest.importorskip("rocky_testing.browser"), request.param)


@pytest.fixture
def model(client):
    """The scripted language model of the running graph."""

    class Model:
        http = httpx.Client(
            base_url=client.health["conversation"].values["ollama_url"], trust_env=False
        )

        def script(self, *rules):
            self.http.put("/script", json=rules)

        def replies(self):
            return [each for each in self.http.get("/requests").json() if each.get("stream")]

    yield Model()
    Model().script()
    Model.http.close()
