"""Suggested, allowed and blocked words."""

from dataclasses import replace
from random import Random
from unittest.mock import AsyncMock

import pytest

from tests.operations.replicas import second_replica, use_mode
from tests.operations.waiting import until
from tests.support.chat import edit_lists, fillword, following, labels, on_both, on_postgres, rows, wordle
from tests.support.quick import takes_long
from tests.support.world import with_schedule
from wordgames.engine.grids.generator import Generator
from wordgames.engine.grids.grid import tracings
from wordgames.jobs.words import follow_rules, tell_suggesters
from wordgames.model.admin import Rule
from wordgames.services.admin.amended_lists import amended, can_spare


@pytest.fixture(scope="module")
def dictionaries(dictionaries):
    """With two themes a language: checking them all after each block would only take time."""
    lexicons = {
        language: replace(it, themes=dict(list(it.themes.items())[:2]))
        for language, it in dictionaries.lexicons.items()
    }
    return replace(dictionaries, lexicons=dictionaries.lexicons | lexicons)


async def decide(admin, order):
    answer = await admin.say(f"/admin {order}")
    await admin.world.run_job(follow_rules)
    return answer.text


async def suggest(player, word):
    await player.say(word)
    return await player.press("Suggest")


def blocking(words):
    return frozenset(Rule("en", word, blocked=True) for word in words)


@on_both
@takes_long
async def test_suggested_words_are_listed_by_count_and_those_who_asked_are_told(world, admin, deeds):
    ann, bob, gone = world.player(), world.player(), world.player()
    await wordle(ann, "plant")
    await wordle(gone, "plant")
    await bob.say("/fillword easy")
    for player, word in [(ann, "aaaaa"), (ann, "aaaaa"), (ann, "zzzzz"), (bob, "zzzzz"), (gone, "zzzzz")]:
        assert "Thank" in await suggest(player, word)
    await suggest(gone, "qqqqq")
    await gone.confirm("Erase", await gone.say("/privacy"))
    assert "Suggest" not in labels(await bob.say("z" * 60))
    for unplayable in ("z", "z" * 20):
        assert "changes nothing" in await bob.tap(f"sg:en:{unplayable}")
    await bob.say("/language ru")
    assert "\nZZZZZ (en) — 2\nAAAAA (en) — 1\n\n" in (await admin.say("/admin words")).text

    await admin.press("❌ AAAAA")
    await admin.press("✅ ZZZZZ")
    assert "No words" in admin.last.text
    await world.run_job(follow_rules)
    for _ in range(2):
        world.clock.advance(seconds=2)
        await world.run_job(tell_suggesters)
        await world.settle()
    assert sum("You suggested ZZZZZ" in it.text for it in ann.user.messages) == 1
    assert "Вы предлагали слово ZZZZZ" in bob.last.text
    assert "erased" in gone.last.text
    assert rows(await ann.say("zzzzz"))

    await bob.tap("sg:en:aaaaa")
    assert "No words" in (await admin.say("/admin words")).text, "a rejected word stays away"
    assert "AAAAA (en) — 2" in await decide(admin, "reset aaaaa")
    assert deeds() == ["rejected the word aaaaa", "allowed the word zzzzz", "reset the word aaaaa"]
    await edit_lists(world, "en", accepted=frozenset({"aaaaa"}))
    assert "AAAAA" not in (await admin.say("/admin")).text


@on_both
async def test_more_who_asked_than_one_second_has_room_for_are_each_told_once(world, admin, monkeypatch):
    monkeypatch.setattr("wordgames.services.admin.words.broadcast_room", AsyncMock(return_value=2))
    players = [world.player() for _ in range(3)]
    for player in players:
        await wordle(player, "plant")
        await suggest(player, "zzzzz")
    await decide(admin, "allow zzzzz en")
    for expected in ([0, 1, 1], [1, 1, 1], [1, 1, 1]):
        await world.run_job(tell_suggesters)
        await world.settle()
        told = [sum("You suggested ZZZZZ" in it.text for it in player.user.messages) for player in players]
        assert sorted(told) == expected


@on_postgres
@with_schedule
async def test_an_allowed_word_reaches_another_replica_and_is_there_at_once_after_a_restart(world, admin):
    await use_mode(world, "webhook")
    player = world.player(language="ru")
    await wordle(player, "канал")
    async with second_replica(world) as other:
        await admin.say("/admin ALLOW  Ёёёёж.")

        async def everywhere():
            return all(
                "ееееж" in it.backend.dictionaries.lexicons["ru"].accepted for it in (world.app, other)
            )

        await until(everywhere)
    await world.restart()
    assert "ееееж" in world.app.backend.dictionaries.lexicons["ru"].accepted
    assert rows(await player.say("ееееж"))
    assert "ЕЕЕЕЖ" in (await admin.say("/admin changes")).text
    await admin.say("/admin reset ееееж")

    async def forgotten():
        return "ееееж" not in world.app.backend.dictionaries.lexicons["ru"].accepted

    await until(forgotten)
    await player.give_up()
    await wordle(player, "канал")
    assert not rows(await player.say("ееееж"))


@takes_long
async def test_a_blocked_word_is_never_dealt_again_and_open_games_stay_winnable(world, admin):
    await edit_lists(world, "en", daily=("plant", "crane"), answers={4: ("stop",), 5: ("plant", "crane")})
    ann, bob, early, late = (world.player() for _ in range(4))
    await wordle(ann, "plant")
    await fillword(bob)
    link = following(await admin.say("/challenge plant"))
    await early.say(link)
    await decide(admin, "block plant")
    await decide(admin, "block lime")

    await early.say(link)
    for player in (ann, bob, early):
        assert "🎉" in (await player.win()).text
    assert "no longer works" in (await late.say(link)).text
    assert "?start=" not in (await late.say("/challenge plant")).text
    for command in ("/daily", "/wordle 5", "/wordle 5"):
        await late.say(command)
        assert (await late.game()).answer == "crane"
        await late.win()

    for last in ("crane", "stop"):
        assert "too few words" in await decide(admin, f"block {last}")
    assert "blocked too" in await decide(admin, "allow plant")
    await decide(admin, "reset plant")
    assert world.app.backend.dictionaries.lexicons["en"].daily == ("plant", "crane")


@takes_long
async def test_the_buttons_ask_for_the_word_until_they_get_one(world, admin):
    await admin.say("/admin words")
    await admin.press("Allow")
    for wrong in ("two words", "zzz", "z" * 9, "zzzя", "1234"):
        assert "one word of 4 to 8" in (await admin.say(wrong)).text
    assert "CRANE (en) is in the dictionary already" in (await admin.say("crane")).text
    assert "nothing to undo" in await decide(admin, "reset crane")
    await admin.press("Block")
    await admin.say("Crane")
    assert await world.sql("SELECT word FROM word_rules WHERE blocked") == [("crane",)]
    await admin.press("Reset CRANE")
    assert await world.sql("SELECT word FROM word_rules") == []


def test_blocked_words_are_on_no_grid_and_a_theme_that_needs_them_is_set_aside(dictionaries):
    (_, words), (kept, _) = dictionaries.lexicons["en"].themes.items()
    after = amended(dictionaries, blocking([*words[3:], "tea"]))
    assert list(after.lexicons["en"].themes) == [kept]
    random = Random(1)
    for theme in [None, kept] * 20:
        letters = after.generators["en"].deal(6, random, theme).letters
        assert not any(any(tracings(letters, word)) for word in [*words[3:], "tea"])
    assert amended(after, frozenset()).lexicons["en"].themes == dictionaries.lexicons["en"].themes


@takes_long
def test_blocks_leave_every_game_dealable_even_if_the_lists_have_shrunk_since(dictionaries, caplog):
    lexicon = dictionaries.lexicons["en"]
    few = tuple(
        word for size in range(4, 9) for word in [it for it in lexicon.fillword if len(it) == size][:60:6]
    )
    lexicon = replace(lexicon, fillword=few, daily=("plant", "crane"), themes={})
    short = replace(dictionaries, lexicons={"en": lexicon}, generators={"en": Generator(lexicon)})
    fours = [word for word in few if len(word) in (4, 6)]
    after = amended(short, rules := blocking([*fours, "plant", "crane"]))
    after.generators["en"].check()
    assert after.lexicons["en"].daily == ("plant",)
    assert "'plant' is not blocked" in caplog.text
    spared = [word for word in fours if word not in after.lexicons["en"].blocked]
    assert 0 < len(spared) < len(fours)
    assert not can_spare(short, frozenset(it for it in rules if it.word not in spared), "en", spared[0])


def test_a_rule_copies_no_dictionary_and_leaves_the_other_language_alone(dictionaries):
    after = amended(dictionaries, frozenset({Rule("ru", "ееееж", allowed=True)}))
    assert after.lexicons["en"] is dictionaries.lexicons["en"]
    assert after.generators == dictionaries.generators
    assert after.lexicons["ru"].accepted._words is dictionaries.lexicons["ru"].accepted
    assert "ееееж" in after.lexicons["ru"].unblocked(5)
