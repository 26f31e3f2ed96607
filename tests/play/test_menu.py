import asyncio
import re

from tests.support.chat import buttons, in_russian, rows, squares
from tests.support.quick import takes_long

# Each with words of its answer, when they are sent in this order.
COMMANDS = {
    "start": "Ranked today",
    "today": "New puzzles in",
    "timezone": "What time is it",
    "help": "Josh Wardle",
    "solve": "How long",
    "review": "Finish a Wordle",
    "wordle": "six guesses",
    "fillword": "snake through",
    "archive": "Tap a date",
    "daily": "Daily Wordle",
    "board": "Type a word of 5",
    "giveup": "Give up?",
    "hint": "Hints are for",
    "top": "Leaderboard",
    "stats": "Your statistics",
    "language": "Choose a language",
    "words": "Which language do you want",
    "settings": "Strict mode",
    "duel": "Play a duel",
    "duels": "your turn",
    "challenge": "one attempt to guess",
    "league": "Friends",
    "feedback": "admin",
    "cancel": "Cancelled",
    "privacy": "store",
    "export": "This file",
    "deleteme": "cannot be undone",
}


async def test_every_command_is_registered_in_both_languages(world):
    async with asyncio.timeout(10):
        while "ru" not in world.telegram.commands:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    for code, letters in [("", "[a-z]"), ("ru", "[а-я]")]:
        listed = world.telegram.commands[code]
        assert sorted(entry["command"] for entry in listed) == sorted(COMMANDS)
        assert all(re.search(letters, entry["description"]) for entry in listed)


@takes_long
async def test_every_command_answers_in_the_players_language_whatever_its_case(world):
    english, russian = world.player(), world.player(language="ru")
    unknown = (await russian.say("/nonsense")).text
    for command, fragment in COMMANDS.items():
        assert fragment in (await english.say(f"/{command.upper()}@WordGames_Demo_Bot")).text, command
        answer = await russian.say(f"/{command}")
        assert in_russian(answer), command
        assert answer.text != unknown


async def test_a_start_payload_that_is_not_ours_opens_the_menu(world):
    player = world.player()
    menu = (await player.say("/start")).text
    for payload in ("spring_ad", "play", "c_promo", "l_", "ref-123", "c_<b>", "c_\x00"):
        assert (await player.say(f"/start {payload}")).text == menu
    assert "Daily Wordle" in (await player.say("/start daily")).text


async def test_the_rules_button_of_a_board_opens_that_games_rules_alone(world):
    player = world.player()
    for command, own, other in [("/wordle 5", "APPLE", "grid"), ("/fillword easy", "grid", "APPLE")]:
        board = await player.say(command)
        await player.press("Rules")
        assert (own in player.last.text, other in player.last.text) == (True, False)
        await player.press("Back to the game")
        assert player.last.text == board.text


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


@takes_long
async def test_buttons_lead_from_the_menu_to_all_that_commands_do(world):
    player = world.player()
    menu = await player.say("/start")
    for route, fragment in [
        (["Help"], "Josh Wardle"),
        (["Statistics", "Leaderboard"], "December 2026"),
        (["Statistics"], "not finished a game"),
        (["More", "Solver"], "How long"),
        (["More", "Review"], "Finish a Wordle"),
        (["More", "Challenge"], "Type a word"),
        (["Friends", "New league"], "Type a name"),
        (["Settings", "Erase"], "cannot be undone"),
        (["Settings", "My data"], "store"),
        (["Settings", "Bot news"], "Announcements are on"),
        (["Help", "Feedback"], "admin"),
        (["More", "Archive", "Fillword", "24"], "Archive Fillword"),
        (["Wordle"], "Daily Wordle"),
        (["Fillword"], "Daily Fillword"),
        (["Settings", "New puzzles"], "What time is it"),
        (["More", "Wordle", "Easy", "Give up", "Yes"], "gave up"),
        (["More", "Fillword", "Hard", "Hint"], "6×6"),
        (["Settings", "Русский"], "Настройки"),
    ]:
        await player.press(route[0], menu)
        for label in route[1:]:
            await player.press(label)
        assert fragment in player.last.text, route


async def test_the_practice_link_and_the_mini_app_need_a_public_address(world):
    async def addresses():
        player = world.player()
        shown = [
            it
            for text in ("/start", "/more", "/fillword easy", "/wordle 4")
            for it in buttons(await player.say(text))
        ]
        urls = [button.get("web_app", button).get("url", "") for button in shown]
        return [url.removeprefix(world.public_url) for url in urls if url], player

    found, player = await addresses()
    group = "https://t.me/wordgames_demo_bot?startgroup=play"
    boards = [f"/app?round={(await player.round(kind)).id}" for kind in ("fillword", "wordle")]
    assert found == ["/app", group, "/practice?lang=en", *boards]
    del world.settings["public_url"]
    await world.restart()
    assert (await addresses())[0] == [group]
