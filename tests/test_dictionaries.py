"""The shipped lists, read as plain files: the reader would hide a blocked answer or a missing guess."""

import re
from collections import Counter
from functools import cache

import pytest

from scripts.dictionaries.lists import (
    EDITORIAL,
    MAX_DEFINITION,
    editorial,
    editorial_riddles,
    editorial_table,
    editorial_theme_definitions,
    editorial_themes,
)
from tests.support.languages import SHIPPED
from tests.support.quick import takes_long
from wordgames.engine.alphabets import plain
from wordgames.paths import DICTIONARIES
from wordgames.wordlists import load_lexicon
from wordgames.wordlists.checksums import CHECKSUMS, checksum

LISTS = ["guesses", "answers", "daily", "fillword", "blocked"]

each_language = pytest.mark.parametrize("language", SHIPPED)
with_riddles = pytest.mark.parametrize("language", ["en", "ru"])
shipped_lexicon = cache(load_lexicon)


def lines(language, name):
    return (DICTIONARIES / language / name).read_text(encoding="utf-8").splitlines()


@cache
def words(language, name):
    return frozenset(lines(language, f"{name}.txt"))


def themes(language):
    rows = (line.split("\t") for line in lines(language, "themes.tsv"))
    return {title: frozenset(text.split()) for title, text, *_ in rows}


def drawn(language):
    """Every word that a game can choose."""
    return words(language, "answers") | words(language, "daily") | words(language, "fillword")


def definitions(language):
    rows = (line.split("\t") for line in lines(language, "definitions.tsv"))
    return {SHIPPED[language].alphabet.fold(word): text for word, text in rows}


@pytest.mark.parametrize(
    ("language", "name", "least"),
    [
        ("en", "answers", {4: 1000, 5: 1400, 6: 1600}),
        ("ru", "answers", {4: 550, 5: 950, 6: 1000}),
        ("en", "guesses", {4: 5000, 5: 12000, 6: 22000, 7: 30000, 8: 35000}),
        ("ru", "guesses", {4: 8000, 5: 28000, 6: 65000, 7: 10000, 8: 10000}),
        *((language, "daily", {5: 366}) for language in SHIPPED),
        *(
            (language, "fillword", dict.fromkeys(range(4, 9), 300 if language in ("en", "ru") else 250))
            for language in SHIPPED
        ),
    ],
)
def test_a_list_has_enough_words_of_each_of_its_lengths_and_no_others(language, name, least):
    counts = Counter(map(len, words(language, name)))
    assert counts.keys() == least.keys()
    assert not Counter(least) - counts


@each_language
def test_fillword_has_at_least_2500_words(language):
    assert len(words(language, "fillword")) >= 2500


@each_language
@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_sorted_and_clean(language, name):
    assert lines(language, f"{name}.txt") == sorted(
        filter(SHIPPED[language].alphabet.spells, words(language, name))
    )


@each_language
def test_the_reader_loads_every_shipped_word(language):
    lexicon = shipped_lexicon(language)
    assert lexicon.accepted == words(language, "guesses")
    assert set().union(*lexicon.answers.values()) == words(language, "answers")
    assert lexicon.definitions == definitions(language)


@each_language
def test_every_word_that_a_game_chooses_is_an_accepted_guess(language):
    assert not drawn(language) - words(language, "guesses")


@each_language
def test_daily_words_are_answers(language):
    assert not words(language, "daily") - words(language, "answers")


@each_language
def test_no_game_chooses_a_blocked_word(language):
    assert not drawn(language) & words(language, "blocked")


@each_language
def test_the_lists_were_rebuilt_after_the_last_editorial_change(language):
    assert not drawn(language) & editorial(language, "not-answers")
    assert not words(language, "daily") & editorial(language, "not-daily")
    if (EDITORIAL / language / "not-fillword.txt").exists():
        assert not words(language, "fillword") & editorial(language, "not-fillword")
    assert words(language, "blocked") == editorial(language, "blocked")


@pytest.mark.parametrize(
    ("language", "sample"),
    [
        (
            "en",
            "terms walked friday april colour color cafe emoji selfie bestie deepfake fomo rizz padel",
        ),
        ("ru", "добро книги пошел белый елка вайфай"),
    ],
)
def test_inflections_and_new_words_are_accepted_guesses(language, sample):
    assert not set(sample.split()) - words(language, "guesses")


@pytest.mark.parametrize(
    ("language", "sample"),
    [
        ("en", "terms david harry peter broke walked taxis wetter making kinda midget suicide"),
        ("ru", "ошкуй книги москва путина генри стать теракт"),
    ],
)
def test_no_game_chooses_a_name_an_inflection_or_an_obscure_or_hurtful_word(language, sample):
    assert not set(sample.split()) & drawn(language)


@pytest.mark.parametrize(
    ("language", "rude", "innocent"),
    [
        ("en", "fuck fucked shits bitches whore ass fag", "spade swallow cracker grape assess cocktail"),
        ("ru", "блядь шлюха шлюхи", "рыба собака рубля хлеб"),
    ],
)
def test_obscenities_are_blocked_with_their_inflections_and_innocent_words_are_not(language, rude, innocent):
    assert not set(rude.split()) - words(language, "blocked")
    assert not set(innocent.split()) & words(language, "blocked")


@each_language
def test_definitions_are_short_and_free_of_markup_and_blocked_words(language):
    blocked = words(language, "blocked")
    for word, text in [*definitions(language).items(), *shipped_lexicon(language).theme_definitions.items()]:
        assert 0 < len(text) <= MAX_DEFINITION, word
        assert not re.search(r"[][{}<>|`~]", text), word
        assert text.count("(") == text.count(")"), word
        assert blocked.isdisjoint(re.findall(r"\w+", SHIPPED[language].alphabet.fold(text))), word


def test_every_english_word_that_a_game_chooses_has_a_definition():
    assert definitions("en").keys() == drawn("en").union(*themes("en").values())


def test_english_definitions_give_the_everyday_sense():
    shipped = definitions("en")
    senses = {"chess": "board game", "mall": "shopping center", "lettuce": "vegetable", "spring": "season"}
    for word, part in senses.items():
        assert part in shipped[word]
    assert editorial_table("en", "definitions").items() <= shipped.items()


def test_no_english_definition_is_cut_short_or_opens_with_a_specialists_label():
    assert not [text for text in definitions("en").values() if text.endswith("…") or text.startswith("(")]


@with_riddles
@takes_long
def test_there_are_200_themes_of_24_accepted_and_unblocked_words(language):
    shipped = themes(language)
    assert len(shipped) >= 200
    for title, members in shipped.items():
        assert len(members) >= 24, title
        assert members <= words(language, "guesses") - words(language, "blocked"), title


@with_riddles
def test_every_theme_has_a_riddle_of_its_own_that_gives_away_no_word(language):
    riddles = shipped_lexicon(language).riddles
    assert len(set(riddles.values())) == len(themes(language))
    for title, members in themes(language).items():
        given_away = members | set(re.findall(r"\w{4,}", plain(title)))
        assert given_away.isdisjoint(re.findall(r"\w+", plain(riddles[title]))), title


@with_riddles
def test_the_themes_were_rebuilt_after_the_last_editorial_change(language):
    assert themes(language) == editorial_themes(language, plain)
    assert shipped_lexicon(language).riddles == editorial_riddles(language)
    assert shipped_lexicon(language).theme_definitions == editorial_theme_definitions(language, plain)


def test_english_themes_have_american_words():
    british = {"carriage", "colour", "disc", "grey", "pram", "queue", "spanner", "sweets", "trousers", "tyre"}
    assert british.isdisjoint(set().union(*themes("en").values()))
    assert themes("en")["Camping"].isdisjoint({"torch", "flask"})


@pytest.mark.parametrize(
    ("theme", "word", "sense", "other"),
    [
        ("Cars", "horn", "honks", "animal"),
        ("Cars", "trunk", "luggage", "tree"),
        ("Animal parts", "trunk", "elephant", "luggage"),
        ("Golf", "eagle", "under par", "bird"),
        ("Birds", "crane", "bird", "machine"),
    ],
)
def test_an_english_word_is_defined_in_its_themes_sense_alone(theme, word, sense, other):
    assert sense in shipped_lexicon("en").define(word, theme)
    assert other not in shipped_lexicon("en").define(word, theme)


def test_every_licence_text_is_linked_from_the_notices():
    notices = (DICTIONARIES / "NOTICES.md").read_text(encoding="utf-8")
    linked = set(re.findall(r"\(licences/(.+?)\)", notices))
    assert linked == {path.name for path in (DICTIONARIES / "licences").iterdir()}
    assert "J Ross Beresford" in notices


def test_the_checksums_are_those_of_the_shipped_lists():
    recorded = CHECKSUMS.read_text().splitlines()
    assert recorded == [checksum(it.folder) for it in SHIPPED.values()], (
        "run python -m scripts.dictionaries.seal"
    )
