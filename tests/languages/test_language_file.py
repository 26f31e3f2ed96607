import unicodedata

import pytest

from tests.support.languages import SHIPPED, TOY_FILE, add_toy
from wordgames.errors import SetupError
from wordgames.services.dictionaries import load_dictionaries
from wordgames.wordlists.languages import read_language, read_languages

ITALIAN = 'name = "Italiano"\nletters = "abcdefghilmnopqrstuvz"\n'
PRACTICE = """
practice_words = "acqua bello lampo letto"
lessons = [
    { answer = "lampo", guess = "bello", letter = "l" },
    { answer = "%s", guess = "acqua", letter = "a" }]
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "it").mkdir(exist_ok=True)
        data = content.encode() if isinstance(content, str) else content
        (tmp_path / "it" / "language.toml").write_bytes(data)
        return read_language("it", tmp_path)

    return read


def test_a_name_and_letters_are_enough_and_the_keyboard_is_then_the_alphabet(read):
    assert read(ITALIAN).alphabet.keyboard == ("abcdefgh", "ilmnopqr", "stuvz")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("abcdefghijklmnñ", "A B C D E F G H I J K L M N Ñ, "),
        lambda text: text.replace("asdfghjklñ", "ASDFGHJKLÑ").replace("sueño", "SUEÑO"),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_and_saved(read, save):
    text = (SHIPPED["es"].folder / "language.toml").read_text(encoding="utf-8")
    assert read(save(text)) == read(text)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "needs a name"),
        ('name = "Italiano"', "needs its letters"),
        ("name = Italiano", "line 1"),
        (ITALIAN.replace("Italiano", "<b>"), "plain characters"),
        (ITALIAN.encode("utf-16"), "not UTF-8"),
        (ITALIAN + "keybord = []", "no setting 'keybord'"),
        (ITALIAN + 'keyboard = "abc"', "keyboard must be a list"),
        (ITALIAN + 'keyboard = ["abc"]', "each of the letters once"),
        (ITALIAN + 'keyboard = ["abcdefghilmnopqrstuvz"]', "at most 13 a row"),
        (ITALIAN.replace("abc", "aabc"), "'a' twice"),
        (ITALIAN.replace("abc", "a-c"), "'-' cannot be"),
        (ITALIAN.replace("abc", "abcß"), "'ß' cannot be"),
        (ITALIAN + 'folds = { "à" = "x" }', "folds must"),
        (ITALIAN + 'folds = { "a" = "b" }', "folds must"),
        (ITALIAN + 'folds = { "ij" = "i" }', "folds must"),
        (ITALIAN + 'practice_words = "ciao"', "'ciao' in practice_words"),
        (ITALIAN + 'practice_words = "acqua"', "two lessons"),
        (ITALIAN + PRACTICE % "pasta", "both be in practice_words"),
        (ITALIAN + PRACTICE % "lampo", "the later one in its place"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(read, content, cause):
    with pytest.raises(SetupError, match=f"language.toml.*{cause}"):
        read(content)


def test_other_folders_are_no_languages_and_one_with_lists_is_warned_of(tmp_path, caplog):
    add_toy(tmp_path)
    for name in ("licences", ".git", "es", "toy-backup"):
        (tmp_path / name).mkdir()
    (tmp_path / "ru").write_text("a file")
    (tmp_path / "es" / "answers.txt").write_text("perro")
    (tmp_path / "toy-backup" / "answers.txt").write_text("αβγδ")
    (tmp_path / "toy-backup" / "language.toml").write_text(TOY_FILE, encoding="utf-8")
    assert list(read_languages(tmp_path)) == ["toy"]
    assert ["no language.toml" in caplog.messages[0], "not a language's code" in caplog.messages[1]] == [
        True
    ] * 2


def test_a_folder_with_no_language_stops_the_start(tmp_path):
    with pytest.raises(SetupError, match=r"no language's folder.*DICTIONARY_DIR"):
        load_dictionaries(tmp_path)


@pytest.mark.parametrize(("name", "line"), [("guesses.txt", "word"), ("weights.tsv", "αβγδ\tmany")])
def test_an_operators_own_language_is_checked_at_the_start(tmp_path, name, line):
    (add_toy(tmp_path) / "toy" / name).write_text(line, encoding="utf-8")
    with pytest.raises(SetupError, match=f"{name}, line 1"):
        load_dictionaries(tmp_path)
