import pytest
from training import tiny

from gnathion.training import Settings


@pytest.fixture(scope="session")
def start(tmp_path_factory):
    return tiny.random_model(tmp_path_factory.mktemp("start"))


@pytest.fixture
def settings(start, monkeypatch):
    """Makes settings for a short run of the tiny recipes."""
    tiny.use_tiny_recipes(monkeypatch)
    usual = {"start": start.path, "steps": 2, "threads": 1, "validation_patches": 4}
    return lambda **changes: Settings(**usual | changes)


@pytest.fixture(scope="session")
def cases(tmp_path_factory):
    return tiny.tooth_set(tmp_path_factory.mktemp("teeth"))
