import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.languages import SHIPPED
from wordgames.engine.alphabets import MAX_TYPED, read_word
from wordgames.engine.refusals import NotLetters, OtherAlphabet, Refusal, SeveralWords, TooLong

EN, RU, ES, DE = (SHIPPED[code].alphabet for code in ("en", "ru", "es", "de"))

alphabets = st.sampled_from([EN, RU, ES, DE])


@pytest.mark.parametrize(
    "typed",
    [
        "crane",
        "CRANE",
        " Crane. ",
        "crane!",
        "Crane…",
        "crane .",
        "crane\n.",
        '"crane"',
        "“Crane”.",
        "\tcrane\n",
        "\N{NO-BREAK SPACE}crane\N{NO-BREAK SPACE}",
        "\N{LEFT-TO-RIGHT MARK}cra\N{SOFT HYPHEN}ne\N{ZERO WIDTH SPACE}",
        "ＣＲＡＮＥ。",
        "𝐂𝐫𝐚𝐧𝐞",
    ],
)
def test_case_spaces_punctuation_and_unicode_form_do_not_matter(typed):
    assert read_word(typed, EN) == "crane"


@pytest.mark.parametrize(
    "typed",
    [
        "актёр",
        "АКТЁР",
        "актер",
        "«Актёр».",
        "„Актёр“",
        "акте\N{COMBINING DIAERESIS}р",
        "акте\N{COMBINING ACUTE ACCENT}р",
        "актё\N{COMBINING ACUTE ACCENT}р",
    ],
)
def test_yo_is_ye_and_stress_marks_are_dropped(typed):
    assert read_word(typed, RU) == "актер"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("typed", "word"),
    [("café", "cafe"), ("NAÏVE", "naive"), ("piñata", "pinata"), ("Façade.", "facade"), ("phở", "pho")],
)
def test_accents_on_latin_letters_are_dropped(typed, word, form):
    assert read_word(unicodedata.normalize(form, typed), EN) == word


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("alphabet", "typed", "word"),
    [
        (ES, "año", "año"),
        (ES, "ano", "ano"),
        (ES, "¡AVIÓN!", "avion"),
        (ES, "¿Pingüino?", "pinguino"),
        (ES, "SUEÑO", "sueño"),
        (DE, "schön", "schön"),
        (DE, "schon", "schon"),
        (DE, "Größe", "grösse"),
        (DE, "GRÖẞE", "grösse"),
        (DE, "Café", "cafe"),
        (DE, "Señor", "senor"),
        (EN, "schön", "schon"),
    ],
)
def test_each_language_folds_in_its_own_way(alphabet, typed, word, form):
    assert read_word(unicodedata.normalize(form, typed), alphabet) == word


def test_an_alphabet_names_its_letters():
    assert [*map(str, (EN, RU, ES, DE))] == ["A–Z", "А–Я", "A–Z, Ñ", "A–Z, Ä, Ö, Ü"]


@pytest.mark.parametrize("typed", ["война", "ВОЙНА", "вои\N{COMBINING BREVE}на"])
def test_short_i_is_not_i(typed):
    assert read_word(typed, RU) == "война"


@pytest.mark.parametrize(
    ("typed", "alphabet", "refusal"),
    [
        ("cra ne", EN, SeveralWords()),
        ("crane\nslate", EN, SeveralWords()),
        ("crane, slate", EN, SeveralWords()),
        ("cra\N{NO-BREAK SPACE}ne", EN, SeveralWords()),
        ("", EN, NotLetters()),
        (" . ", EN, NotLetters()),
        ("cr4ne", EN, NotLetters()),
        ("don't", EN, NotLetters()),
        ("🙂", EN, NotLetters()),
        ("<b>crane</b>", EN, NotLetters()),
        ("cra\0ne", EN, NotLetters()),
        ("актер", EN, OtherAlphabet("A–Z", mixed=False)),
        ("crane", RU, OtherAlphabet("А–Я", mixed=False)),
        ("λόγος", RU, OtherAlphabet("А–Я", mixed=False)),
        ("\N{CYRILLIC SMALL LETTER ES}rane", EN, OtherAlphabet("A–Z", mixed=True)),
        ("\N{LATIN SMALL LETTER A}ктер", RU, OtherAlphabet("А–Я", mixed=True)),
        ("a" * (MAX_TYPED + 1), EN, TooLong()),
    ],
)
def test_each_kind_of_text_that_is_no_word_has_its_own_refusal(typed, alphabet, refusal):
    assert read_word(typed, alphabet) == refusal


def test_surrounding_spaces_do_not_count_towards_the_limit():
    assert read_word(f"  {'a' * MAX_TYPED}  ", EN) == "a" * MAX_TYPED


@given(alphabets, st.data(), st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]))
def test_any_word_survives_any_case_and_unicode_form(alphabet, data, form):
    word = data.draw(st.text(alphabet.letters, min_size=1, max_size=8))
    typed = "".join(data.draw(st.sampled_from([letter, letter.upper()])) for letter in word)
    assert read_word(unicodedata.normalize(form, f" {typed}. "), alphabet) == word


@given(st.text() | st.text("aZёЙ .\n\N{COMBINING ACUTE ACCENT}\N{ZERO WIDTH SPACE}", max_size=4), alphabets)
def test_any_text_is_refused_or_becomes_letters_of_the_alphabet(text, alphabet):
    word = read_word(text, alphabet)
    assert isinstance(word, Refusal) or (word and set(word) <= set(alphabet.letters))


@pytest.mark.parametrize(
    ("word", "spelt"), [("crane", True), ("", False), ("crяne", False), ("Crane", False)]
)
def test_an_alphabet_spells_only_words_made_wholly_of_its_letters(word, spelt):
    assert EN.spells(word) is spelt


def test_the_alphabets_are_complete():
    assert [len(set(alphabet.letters)) for alphabet in (EN, RU)] == [26, 32]
