import pytest

from tests.support.languages import add_as_released, add_toy
from wordgames.services.dictionaries import load_dictionaries


@pytest.fixture(scope="session")
def with_toy(tmp_path_factory):
    return load_dictionaries(add_toy(add_as_released(tmp_path_factory.mktemp("lists"), "en")))


@pytest.fixture(scope="session")
def as_released(tmp_path_factory):
    return load_dictionaries(add_as_released(tmp_path_factory.mktemp("lists"), "en", "ru"))
