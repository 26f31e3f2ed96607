import ast
import re
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract
from babel.messages.pofile import read_po

import wordgames
from wordgames.engine.wordle import Colour, colour
from wordgames.i18n import LOCALES, _, catalogued, ngettext, speaking
from wordgames.views import text

translated = pytest.mark.parametrize("language", catalogued()[1:])


def msgids(source):
    """Before Python 3.12 Babel cannot see into an f-string, so each of its fields is set out as a line."""
    fields = [
        ast.unparse(it.value) for it in ast.walk(ast.parse(source)) if isinstance(it, ast.FormattedValue)
    ]
    return {found[1] for found in extract("python", BytesIO("\n".join([source, *fields]).encode()))}


@cache
def in_source():
    files = Path(wordgames.__file__).parent.rglob("*.py")
    return set().union(*(msgids(path.read_text(encoding="utf-8")) for path in files))


@cache
def entries(language):
    catalogues = (read_po(BytesIO(path.read_bytes())) for path in (LOCALES / language).glob("*.po"))
    return [entry for catalogue in catalogues for entry in catalogue if entry.id]


def forms(value):
    return [value] if isinstance(value, str) else list(value)


def placeholders(message):
    return {name for _text, name, _format, _conversion in Formatter().parse(message) if name is not None}


def tags(message):
    return Counter(re.findall(r"<[^>]*>", message))


def commands(message):
    return set(re.findall(r"(?<![<\w}])/[a-z]+", message))


def test_messages_inside_f_strings_are_extracted():
    source = """line = f"{_('inside')}: {ngettext('one', 'many', 2)}" + _("outside")"""
    assert msgids(source) == {"inside", ("one", "many"), "outside"}


@translated
def test_every_message_is_translated(language):
    done = {entry.id for entry in entries(language) if all(forms(entry.string)) and not entry.fuzzy}
    assert in_source() - done == set()


@translated
def test_no_translation_is_obsolete(language):
    assert {entry.id for entry in entries(language)} - in_source() == set()


@translated
def test_catalogues_agree_on_a_message_that_they_share(language):
    """All of a language's catalogues are read as one, so the first would silently win."""
    wordings = Counter(msgid for msgid, _string in {(it.id, it.string) for it in entries(language)})
    assert [msgid for msgid, count in wordings.items() if count > 1] == []


@translated
@pytest.mark.parametrize("parts", [placeholders, tags, commands])
def test_a_translation_keeps_the_parts_of_its_message(language, parts):
    changed = [
        form
        for entry in entries(language)
        for form in forms(entry.string)
        if parts(form) != parts(forms(entry.id)[-1])
    ]
    assert changed == []


def test_russian_plurals_have_three_forms_and_pick_the_right_one():
    plurals = [entry for entry in entries("ru") if entry.pluralizable]
    assert plurals
    with speaking("ru"):
        for entry in plurals:
            one, few, many = entry.string
            assert [ngettext(*entry.id, n) for n in (1, 2, 5, 11, 21)] == [one, few, many, many, one]


@pytest.mark.parametrize(
    ("count", "letters", "points"),
    [
        (1, "1 буква", "1 очко"),
        (2, "2 буквы", "2 очка"),
        (5, "5 букв", "5 очков"),
        (11, "11 букв", "11 очков"),
        (21, "21 буква", "21 очко"),
    ],
)
def test_russian_nouns_agree_with_their_number(count, letters, points):
    with speaking("ru"):
        assert (text.letters(count), text.points(count)) == (letters, points)


@pytest.mark.parametrize("language", catalogued())
def test_the_example_in_the_help_marks_only_the_first_of_a_repeated_letter(language, dictionaries):
    with speaking(language):
        answer, guess = _("apple alley").split()
        sentence = _(next(it for it in in_source() if "Say the answer is APPLE" in it))
    [letter] = [letter for letter, count in Counter(guess).items() if count == 2]
    marks = [mark for it, mark in zip(guess, colour(answer, guess), strict=True) if it == letter]
    assert {answer, guess} <= dictionaries.lexicons[language].accepted
    assert marks == [Colour.YELLOW, Colour.GREY]
    assert {answer.upper(), letter.upper()} <= set(re.findall(r"\w+", sentence))
