"""The bot offers what its folder holds, and keeps what is stored in any other language."""

import pytest

from tests.support.chat import following, labels, on_both, on_sqlite, rows, wordle
from tests.support.languages import add_toy, switch_lists
from tests.support.quick import needs_processes, takes_long
from tests.support.world import jobs_by_hand
from wordgames.jobs.words import follow_rules, tell_suggesters
from wordgames.services.dictionaries import load_dictionaries


@on_sqlite
@needs_processes
async def test_a_toy_language_is_one_folder_and_plays_in_the_chat(world, with_toy):
    await switch_lists(world, with_toy)
    ann = world.player()
    assert labels(await ann.say("/words")) == "English | Toyish | ✓ Same as the menu"
    await ann.press("Toyish")
    assert "Toyish" in (await wordle(ann, "καιροσ")).text
    assert "this game is in Toyish" in (await ann.say("planet")).text
    assert "letters Α–Ρ, Σ–Ω" in (await ann.say("καιροs")).text
    assert rows(await ann.say((await ann.misses(1))[0]))
    assert "🎉" in (await ann.say("ϗρός!")).text
    assert "Review: ΚΑΙΡΟΣ" in (await ann.say("/review")).text
    assert "Toyish" in (await ann.say("/solve 5")).text
    for command in ("/fillword hard", "/daily"):
        await ann.say(command)
        assert (await ann.round()).language == "toy"
        assert "🎉" in (await ann.win()).text


@on_sqlite
async def test_a_folder_without_english_gives_english_speakers_its_own_language(world, tmp_path):
    await switch_lists(world, load_dictionaries(add_toy(tmp_path)))
    ann = world.player()
    await ann.say("/wordle 5")
    assert (await ann.round()).language == "toy"


@on_sqlite
@takes_long
async def test_a_folder_of_an_earlier_release_offers_its_two_languages(world, as_released):
    await switch_lists(world, as_released)
    pedro, olga = world.player(language="es"), world.player(language="ru")
    assert labels(await pedro.say("/language")) == "English | Русский"
    assert labels(await pedro.say("/words")) == "English | Русский | ✓ Same as the menu"
    assert "no puzzles in that language" in (await pedro.say("es")).text
    await wordle(olga, "актер")
    assert "АКТЁР" in (await olga.say("Актёр")).text


@on_sqlite
async def test_a_game_in_a_shipped_language_goes_on_when_the_folder_drops_it(world, as_released):
    pedro = world.player()
    await pedro.say("/words es")
    await wordle(pedro, "sueño")
    await switch_lists(world, as_released)
    assert rows(await pedro.say("perro"))
    assert "🎉" in (await pedro.say("sueño")).text
    await pedro.say("/wordle 5")
    assert (await pedro.round()).language == "en"


@on_both
@jobs_by_hand
@needs_processes
async def test_all_that_is_stored_in_a_language_waits_until_it_is_back(
    world, club, admin, with_toy, dictionaries
):
    await switch_lists(world, with_toy)
    ann, solver, friend, boss = world.player(), world.player(), world.player(), club.members[0]
    await ann.say("/words toy")
    await wordle(ann, "καιροσ")
    await ann.win()
    await ann.say("/fillword easy")
    await wordle(ann, "καιροσ")
    miss = (await ann.misses(1))[0]
    await ann.say(miss)
    for word in ("ωωωωωω", "ψψψψψψ"):
        await ann.say(word)
        await ann.press("Suggest")
    await admin.say("/admin allow ψψψψψψ")
    link = following(await admin.say("/challenge καιρός"))
    await solver.say("/solve 5 toy")
    await club.say(boss, "/words toy")
    await club.wordle(boss, "καιροσ")

    await switch_lists(world, dictionaries)
    for job in (follow_rules, tell_suggesters):
        await world.run_job(job)
    assert rows(await ann.say("/board"))
    assert "no longer have the words" in (await ann.say("plants")).text
    assert "cannot review" in (await ann.say("/review")).text
    assert "no longer have the words" in (await club.say(boss, "/guess plants")).text
    assert "no longer works" in (await friend.say(link)).text
    assert "English" in (await solver.say("crane")).text
    assert "No words" in (await admin.say("/admin words")).text
    assert "ΨΨΨΨΨΨ (toy)" in (await admin.say("/admin changes")).text
    assert "Puzzles: English" in labels(await ann.say("/settings"))
    for command in ("/start", "/stats", "/export", "/fillword"):
        await ann.say(command)
    await ann.give_up()
    await ann.say("/fillword easy")
    assert (await ann.round()).language == "en"

    await switch_lists(world, with_toy)
    assert "Puzzles: Toyish" in labels(await ann.say("/settings"))
    await ann.say("/wordle")
    assert len(rows(await ann.say("ψψψψψψ"))) == 2
    assert "ΩΩΩΩΩΩ (toy)" in (await admin.say("/admin words")).text
    assert "Toyish" in (await friend.say(link)).text
    await club.say(boss, "/guess καιρός")
    assert not await club.round()


@on_sqlite
@pytest.mark.parametrize(("first", "then", "stored"), [("ru", "de", "ru"), ("ja", "ru", "en")])
async def test_telegrams_language_counts_only_for_a_new_player(world, first, then, stored):
    player = world.player(language=first)
    await player.say("/start")
    player.user.profile["language_code"] = then
    await player.say("/start")
    assert await world.sql("SELECT language, words FROM players") == [(stored, None)]
