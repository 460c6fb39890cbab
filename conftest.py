"""Settings for every test. `colcon test` finds them too, through pyproject.toml beside this."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

if find_spec("hypothesis"):  # not every package's tests depend on it
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the heavy tests")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("heavy") and not config.getoption("--all"):
            item.add_marker(pytest.mark.skip(reason="heavy: run `./rocky test --all`"))


@pytest.fixture(autouse=True, scope="session")
def _private_home(tmp_path_factory):
    """No test sees the owner's memory or settings."""
    os.environ["ROCKY_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def recordings():
    folder = Path("/usr/share/pocketsphinx/test/data")
    if not folder.is_dir():
        pytest.skip("needs human speech: apt install pocketsphinx-testdata")
    return folder
