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


INSULTS = """
Arschloch ARSCHLÖCHER Riesenarschloch Arschl0ch Hurensohn Hurensöhne Scheißkerl Schwanzlutscher Schwuchtel
Missgeburt Miststück Drecksschwein Dreckschlampe Flachwichser Mutterficker Vollidiot Gilipollas Hijodeputa
Hijueputa Malparido Comemierda Soplapollas Lameculos Maricones Mamagüevo Conchetumadre Chingatumadre
"""
HONEST = """
Marschall Barsch Darschan Schuren Thuren Scheibe Schwanz Fickert Lochner Schlamp Wichmann Kinder Ziegler
Gil Gili Concha Conchita Caracciolo Maricarmen Mariconda Cabrera Malpartida Vergara Apollonia Putnam
"""


@pytest.mark.parametrize("language", ["de", "es"])
def test_long_insults_and_compounds_are_no_names(dictionaries, language):
    reader = Player(1, "", language, None)
    assert [it for it in INSULTS.split() if public(it, dictionaries, reader)] == []
    assert [it for it in HONEST.split() if not public(it, dictionaries, reader)] == []
