import pytest

from tests.solver.pools import shipped_pool
from wordgames.errors import SetupError
from wordgames.wordlists.weights import load_weights


def load(folder, text):
    (folder / "ru").mkdir(exist_ok=True)
    (folder / "ru" / "weights.tsv").write_bytes(text.encode())
    return load_weights("ru", folder)


def test_a_folder_without_weights_gets_the_shipped_ones(tmp_path):
    assert load_weights("ru", tmp_path) == load_weights("ru")


def test_an_edited_file_reads_like_a_clean_one(tmp_path):
    clean = load(tmp_path, "актер\t900\nкниги\t20\tavoid\n")
    assert (clean[5].words.decode(), list(clean[5].weights), list(clean[5].avoid)) == (
        "актеркниги",
        [900, 20],
        [0, 1],
    )
    assert load(tmp_path, "\ufeffСлово\tВес\r\nАКТЁР 900\t\r\n\r\nкниги\t20\tAvoid") == clean


@pytest.mark.parametrize(
    "line", ["канал", "канал\t0", "канал\t1001", "канал\t0.5", "canal\t5", "канал\t5\tyes"]
)
def test_a_broken_line_is_named(tmp_path, line):
    with pytest.raises(SetupError, match=r"weights\.tsv, line 2"):
        load(tmp_path, f"актер\t900\n{line}\n")


@pytest.mark.parametrize(
    ("language", "likely", "unlikely"),
    [
        ("en", "which wrote fjord wonky", "books asked aahed soare"),
        ("ru", "книга гуашь пончо", "книги пошел белый"),
    ],
)
def test_familiar_base_forms_far_outweigh_the_rest(dictionaries, language, likely, unlikely):
    pool = shipped_pool(dictionaries.lexicons[language])
    assert min(map(pool.chance, likely.split())) > 4 * max(map(pool.chance, unlikely.split())) > 0


def test_in_russian_only_nouns_in_the_nominative_singular_are_safe(dictionaries):
    pool = shipped_pool(dictionaries.lexicons["ru"])
    safe = set(pool.words[pool.safe].tolist())
    assert {"книга", "ягель", "пончо"} < safe
    assert safe.isdisjoint({"корта", "книги", "сутки", "пошел", "белый", "зимой"})
