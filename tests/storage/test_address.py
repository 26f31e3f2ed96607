import pytest

from wordgames.errors import SetupError
from wordgames.storage.machinery import address


@pytest.mark.parametrize(
    "text",
    [
        "hunter2",
        "mysql://games:hunter2@db/games",
        "postgres:/games:hunter2@db/games",
        "postgres://games:x@hunter2@db/games",
        "postgres://games:1/hunter2@db/games",
        "postgres://games:hunter2/games",
        "postgres://db:5432/games?password=x@hunter2",
        "sqlite://games.db",
        "sqlite:///",
        "sqlite:///:memory:",
        "sqlite:///games.db?timeout=hunter2",
    ],
)
def test_a_wrong_address_is_named_in_one_line_without_its_password(text):
    with pytest.raises(SetupError, match=r"\ADATABASE_URL is wrong: .+\Z") as refusal:
        address.parse(text)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "shown", "password"),
    [
        ("postgres://games:a#b?c:d@db:5433/games", "postgresql://games:***@db:5433/games", "a#b?c:d"),
        ("postgresql+asyncpg://games:a%40b@[::1]/games", "postgresql://games:***@[::1]/games", "a@b"),
        ("postgres://games@host:secret@db/games", "postgresql://games%40host:***@db/games", "secret"),
        ("postgres://db/games?user=games&password=secret", "postgresql://db/games", "secret"),
    ],
)
def test_an_address_is_shown_without_its_password(text, shown, password):
    url = address.parse(text)
    assert (address.shown(url), address.passwords(url)) == (shown, [password])
