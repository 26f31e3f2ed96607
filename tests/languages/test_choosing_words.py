"""/words, and which language a typed word is in."""

import pytest

from tests.support.chat import following, in_russian, labels, on_sqlite, rows, wordle
from tests.support.quick import needs_processes, takes_long
from wordgames.engine.fillword import Fillword

pytestmark = on_sqlite


async def language_of_a_new_game(player):
    await player.say("/wordle 5")
    language = (await player.round()).language
    await player.give_up()
    return language


@takes_long
async def test_puzzles_follow_the_interface_until_another_language_is_chosen(world):
    ann = world.player()
    await ann.press("Puzzles: English", await ann.say("/settings"))
    await ann.press("Deutsch")
    assert "New puzzles will be in German" in ann.last.text
    assert "немецкий" in (await ann.say("/language ru")).text
    assert await language_of_a_new_game(ann) == "de"
    assert "✓ Deutsch" in labels(await ann.say("/words"))
    assert in_russian(await ann.say("авто"))
    assert await language_of_a_new_game(ann) == "ru"


@takes_long
async def test_a_language_is_typed_by_its_code_or_any_of_its_names(world):
    ann = world.player()
    for typed in ("ES", "Español", "espanol.", "Spanish", "испанский"):
        await ann.say("/words auto")
        await ann.say("/words")
        assert "no puzzles in that language" in (await ann.say("Klingon")).text
        assert "will be in Spanish" in (await ann.say(typed)).text


async def test_an_open_game_keeps_its_language_and_says_so(world):
    ann = world.player()
    await wordle(ann, "plant")
    await ann.say("/words es")
    assert "PERRO is not in my dictionary: this game is in English" in (await ann.say("perro")).text
    assert rows(await ann.say("crane"))


async def test_only_an_admin_chooses_a_groups_words(club):
    ann, bob, _ = club
    for command in ("/words", "/words es"):
        assert "admins" in (await club.say(bob, command)).text
    choices = await club.say(ann, "/words")
    assert "admins" in await bob.press("Español", choices)
    await ann.press("Español", choices)
    assert "Puzzles: Spanish" in labels(club.last)
    assert "German" in (await club.say(ann, "/words de")).text
    await club.say(bob, "/wordle")
    assert (await club.round()).language == "de"
    assert await language_of_a_new_game(bob) == "en"


@pytest.mark.parametrize(
    ("words", "answer", "other", "typed", "shown"),
    [
        ("es", "avion", "sueño", "¡Avión!", "AVIÓN"),
        ("es", "caña", "cana", "CAÑA", "CAÑA"),
        ("de", "schön", "schon", "SCHÖN", "schön"),
        ("de", "grösse", "grosse", "Größe", "Größe"),
    ],
)
@needs_processes
async def test_a_word_is_typed_and_revealed_as_its_language_spells_it(
    world, words, answer, other, typed, shown
):
    ann = world.player()
    await ann.say(f"/words {words}")
    await wordle(ann, answer)
    assert "🎉" not in (await ann.say(other)).text
    assert rows(ann.last)[0][1] == other.upper()
    assert f"The word was {shown}\n" in (await ann.say(typed)).text
    assert f"Review: {shown} " in (await ann.say("/review")).text


@needs_processes
async def test_the_solver_takes_a_code_and_measures_a_word_after_folding(world):
    ann = world.player()
    assert "6 letters · German" in (await ann.say("/solve Größe bbbbbg de")).text
    assert [word for _, word in rows(await ann.say("Maßen bbbbyb"))] == ["GRÖSSE", "MASSEN"]


@pytest.mark.parametrize(
    ("words", "typed", "language"),
    [
        ("en", "hotel", "en"),
        ("de", "hotel", "de"),
        ("en", "perro", "es"),
        ("en", "Größe", "de"),
        ("es", "книга", "ru"),
        ("en", "hotel ES", "es"),
    ],
)
async def test_a_challenge_is_in_the_setters_language_else_the_only_one_with_the_word(
    world, words, typed, language
):
    ann, bob = world.player(), world.player()
    await ann.say(f"/words {words}")
    await bob.say(following(await ann.say(f"/challenge {typed}")))
    assert (await bob.round()).language == language


async def test_a_challenge_asks_between_several_languages(world):
    ann = world.player()
    await ann.say("/words ru")
    assert labels(await ann.say("/challenge hotel")) == "English | German | Spanish | Cancel"
    await ann.press("German")
    assert "German" in ann.last.text
    await ann.say("/challenge hotel")
    assert "Spanish" in (await ann.say("español")).text
    assert "not in my dictionary" in (await ann.say("/challenge perro de")).text


async def test_a_suggestion_from_outside_a_game_asks_and_the_operator_need_not_say_again(world, admin):
    ann = world.player()
    await ann.press("Suggest", await ann.say("/challenge zañzo"))
    await ann.press("Spanish")
    assert "ZAÑZO (es) will be accepted" in (await admin.say("/admin allow zañzo")).text


@takes_long
async def test_the_operator_is_asked_for_a_word_that_no_language_has(world, admin):
    assert "Which language is ZÖZZO in?" in (await admin.say("/admin allow zözzo")).text
    await admin.say("German")
    await admin.press("Spanish", await admin.say("/admin block zizzo"))
    await admin.say("/admin allow zuzzo en")
    await admin.say("/admin allow зюззо")
    await admin.say("/admin block perro")
    assert set(await world.sql("SELECT language, word FROM word_rules")) == {
        ("de", "zözzo"),
        ("es", "zizzo"),
        ("en", "zuzzo"),
        ("ru", "зюззо"),
        ("es", "perro"),
    }


@takes_long
async def test_a_definition_can_be_reported_though_its_word_is_spelled_with_a_capital(world):
    ann = world.player()
    await ann.say("/words de")
    await ann.say("/fillword easy")
    await ann.rig(Fillword("fussemulbaumdnuh", ((0, 1, 2, 3), (8, 9, 10, 11), (15, 14, 13, 12))))
    assert "Fuß" in (await ann.give_up()).text
    await ann.press("Report")
    assert "Thank" in await ann.press("FUSS") + ann.last.text
