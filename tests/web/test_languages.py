"""A new player of each language, in the chat, a group and the app. A new catalogue is tried as it arrives."""

import json
import re

import pytest
from babel.messages.pofile import read_po
from playwright.async_api import expect

from tests.support.chat import labels, on_sqlite, wordle
from tests.support.groups import Club
from tests.support.languages import SHIPPED, add_toy, switch_lists
from tests.support.quick import takes_long
from tests.support.world import FILLWORD_DAY
from tests.web.phone import overlaps, played
from wordgames.i18n import LOCALES, catalogued
from wordgames.services.dictionaries import load_dictionaries

pytestmark = on_sqlite


def english_in(language, texts):
    """The runs of three words or more that are an English sentence's, and not its translation's too."""
    runs = set()
    for path in (LOCALES / language).glob("*.po"):
        with path.open("rb") as file:
            for entry in read_po(file):
                english = "\n".join(entry.id) if entry.pluralizable else entry.id
                found = re.findall(r"[A-Za-z]+(?: [A-Za-z]+){2,}", english)
                runs.update(it for it in found if it not in str(entry.string))
    assert len(runs) > 100
    seen = "\n".join(texts)
    return [it for it in runs if it in seen]


def solution(game):
    return [game.answer] if game.kind == "wordle" else [game.spell(path) for path in game.hidden]


async def win_in_the_app(api, player, path, body):
    """Returns the last answer."""
    opened = (await api(player, path, body))["round"]
    game = await player.game(opened["slot"])
    for word in solution(game):
        move = "guess" if game.kind == "wordle" else "trace"
        cells = next((list(it) for it in getattr(game, "paths", ()) if game.spell(it) == word), None)
        answer = await api(
            player, f"{game.kind}/{opened['id']}/{move}", {"cells": cells} if cells else {"word": word}
        )
    assert answer["round"]["result"]["won"]
    return answer


@pytest.mark.parametrize("language", [code for code in SHIPPED if code != "en"])
@takes_long
async def test_a_new_player_wins_everywhere_and_with_a_catalogue_meets_no_english(world, api, language):
    in_chat, in_app = world.player(language=language), world.player(language=language)
    club, texts = Club(world, language=language), []
    boss = club.members[0]
    await in_chat.say("/start")
    if language not in catalogued():
        assert await world.sql("SELECT language FROM players") == [("en",)]
        await in_chat.say(f"/words {language}")
        await api(in_app, "settings", {"words": language})
        await club.say(boss, f"/words {language}")

    for kind in ("wordle", "fillword"):
        if kind == "fillword":
            world.clock.set(FILLWORD_DAY)
        for command in (f"/{kind} 4", "/daily"):
            await in_chat.say(command)
            assert (await in_chat.round()).language == language
            assert "🎉" in (await in_chat.win()).text
        for path, body in ((f"{kind}/new", {"level": "easy"}), ("daily/new", {})):
            answer = await win_in_the_app(api, in_app, path, body)
            assert answer["round"]["language"] == language
            texts.append(json.dumps(answer, ensure_ascii=False))
        await club.say(boss, f"/{kind} 4")
        round_ = await club.round()
        for word in solution(round_.game):
            await club.say(boss, f"/guess {word}")
        assert (round_.language, await club.round()) == (language, None)

    for command in ("/daily", "/top", "/settings", "/words"):
        await club.say(boss, command)
    for command in ("/today", "/help", "/stats", "/top", "/settings", "/words"):
        await in_chat.say(command)
    if language in catalogued():
        for message in (*in_chat.user.messages, *in_app.user.messages, *club.group.messages):
            texts += [message.text, labels(message)]
        assert english_in(language, texts) == []
        assert english_in(language, ["I do not know that command."])


@takes_long
async def test_a_toy_language_plays_both_games_through_the_api(world, api, http, tmp_path):
    await switch_lists(world, load_dictionaries(add_toy(tmp_path)))
    ann = world.player()
    assert (
        await api(ann, "settings", {"words": "es"}) == await api(ann, "settings", {"language": "toy"}) == 400
    )
    settings = await api(ann, "settings", {"words": "toy"})
    assert (settings["words"], settings["word_languages"][1]) == ("toy", {"id": "toy", "name": "Toyish"})
    won = (await win_in_the_app(api, ann, "wordle/new", {"level": "hard"}))["round"]
    assert won["layout"] == ["αβγδεζηθι", "κλμνξοπρσ", "τυφχψω"]
    await win_in_the_app(api, ann, "fillword/new", {"level": "hard"})
    assert [(await http.get(page)).status for page in ("/app", "/practice")] == [200, 200]


@pytest.mark.parametrize(
    ("language", "answer", "keys", "composed", "shown"),
    [
        ("de", "grösse", ["G", "r", "ö", "ß", "e"], "", "Größe"),
        ("es", "avion", ["a", "v", "i", "Dead", "ó", "n"], "", "AVIÓN"),
        ("es", "sueño", ["s", "u", "e", "Dead"], "ño", "SUEÑO"),
    ],
)
async def test_a_real_keyboard_types_as_the_language_folds(
    world, resume, language, answer, keys, composed, shown
):
    ann = world.player()
    await ann.say(f"/words {language}")
    await wordle(ann, answer)
    page, finger = await resume(ann)
    await expect(page.locator(".key:not(.wide)")).to_have_count(len(SHIPPED[language].alphabet.letters))
    assert await overlaps(page, "#board", "#keyboard") == []
    for key in keys:
        await finger.session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key})
    await page.keyboard.insert_text(composed)
    await expect(page.locator("#board .row").first).to_have_text(answer)
    await page.keyboard.press("Enter")
    await expect(played(page)).to_have_count(1)
    await expect(page.locator(".meaning b")).to_have_text(shown, use_inner_text=True)
    await expect(page.locator(".answer")).to_contain_text(shown, ignore_case=True)


async def test_the_puzzles_language_is_chosen_in_the_apps_settings(world, launch):
    ann = world.player()
    await ann.say("/start")
    page, _ = await launch(ann, "screen=settings")
    async with page.expect_response(lambda it: it.request.method == "POST" and it.url.endswith("settings")):
        await page.locator("#words").select_option(label="Deutsch")
    assert "Puzzles: German" in labels(await ann.say("/settings"))
