import asyncio
import re

from tests.support.chat import buttons, in_russian, rows, squares

COMMANDS = [
    *("start", "help", "wordle", "fillword", "daily", "board", "giveup", "hint", "top", "stats"),
    *("language", "settings", "review", "solve", "challenge", "league", "deleteme"),
]


async def test_every_command_is_registered_in_both_languages(world):
    async with asyncio.timeout(10):
        while "ru" not in world.telegram.commands:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    for code, letters in [("", "[a-z]"), ("ru", "[а-я]")]:
        listed = world.telegram.commands[code]
        assert sorted(entry["command"] for entry in listed) == sorted(COMMANDS)
        assert all(re.search(letters, entry["description"]) for entry in listed)


async def test_every_command_answers_in_the_players_language_whatever_its_case(world):
    english, russian = world.player(), world.player(language="ru")
    for command in COMMANDS:
        assert "that command" not in (await english.say(f"/{command.upper()}@WordGames_Demo_Bot")).text
        assert in_russian(await russian.say(f"/{command}")), command


async def test_help_has_a_worked_example_the_points_and_the_credits(world):
    page = await world.player().say("/help")
    assert rows(page) == [(squares("GY-Y-"), "ALLEY")]
    for fragment in ("10", "25", "50", "75", "Josh Wardle", "independent", "New York Times", "SCOWL"):
        assert fragment in page.text
    page = await world.player(language="ru").say("/help")
    ((_, guess),) = rows(page)
    assert re.fullmatch("[А-Я]+", guess)
    assert len(set(guess)) < len(guess)
    assert "New York Times" in page.text


async def test_help_shows_the_example_and_folds_the_rest(world):
    for language in ("en", "ru"):
        page = await world.player(language=language).say("/help")
        unfolded = re.sub(r"<blockquote expandable>.*?</blockquote>", "", page.html, flags=re.DOTALL)
        assert "<code>" in unfolded
        assert len(unfolded) < 350, "it would not fit a phone"
        assert len(page.keyboard) == 1


async def test_buttons_lead_from_the_menu_to_all_that_commands_do(world):
    player = world.player()
    menu = await player.say("/start")
    for route, fragment in [
        (["Help"], "Josh Wardle"),
        (["Leaderboard"], "December 2026"),
        (["Statistics"], "Not played"),
        (["Solver"], "How long"),
        (["Review"], "Finish a Wordle"),
        (["Challenge"], "Type a word"),
        (["Leagues", "New league"], "Type a name"),
        (["Settings", "Erase"], "cannot be undone"),
        (["Daily"], "Daily Wordle"),
        (["Wordle", "Easy", "Give up", "Yes"], "gave up"),
        (["Fillword", "Hard", "Hint"], "6×6"),
        (["Settings", "Русский"], "Настройки"),
    ]:
        await player.press(route[0], menu)
        for label in route[1:]:
            await player.press(label)
        assert fragment in player.last.text, route


async def test_the_practice_link_and_the_mini_app_need_a_public_address(world):
    async def addresses():
        player = world.player()
        shown = [*buttons(await player.say("/start")), *buttons(await player.say("/fillword easy"))]
        return " ".join(
            button.get("web_app", button).get("url", "") for button in shown if "group" not in button["text"]
        ).split()

    practice, app = await addresses()
    assert practice.startswith(f"{world.public_url}/practice")
    assert app.startswith(f"{world.public_url}/app")
    del world.settings["public_url"]
    await world.restart()
    assert await addresses() == []
