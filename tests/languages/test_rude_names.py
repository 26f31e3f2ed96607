import pytest

from wordgames.model.account import Player
from wordgames.services.account.names import public


@pytest.mark.parametrize(
    ("name", "hidden_from"),
    [
        ("Puto", "es"),
        ("COÑO", "es"),
        ("Scheiße", "de"),
        ("Ärsche", "de"),
        ("whore", "en es de"),
        ("шлюха", "en es de"),
    ]
    + [(name, "") for name in ("Cono", "Marica", "Anna Mohr", "Geoff Hurst", "Jodi")],
)
def test_spanish_and_german_blocked_words_hide_a_name_only_from_their_own_readers(
    dictionaries, name, hidden_from
):
    readers = [Player(1, "", "en", None, words=code) for code in ("en", "es", "de")]
    assert [it.words for it in readers if not public(name, dictionaries, it)] == hidden_from.split()
