"""Sentences that a newcomer has to follow with no legend, each in its own screen."""

import pytest

from tests.support.chat import in_russian, labels, win
from tests.support.quick import needs_processes
from tests.support.world import ADMIN


@pytest.mark.parametrize(
    ("language", "screens", "words"),
    [
        ("en", ["/fillword easy"], "Tap a word's letters in order, or type the word."),
        ("ru", ["/fillword easy"], "Нажимайте на буквы по порядку или напишите слово."),
        ("ru", ["/fillword easy"], "| Приложение |"),
        ("ru", ["/help"], "Заметили слово, которого я не загадывал?"),
        ("ru", ["/wordle 5"], "⬜ буквы нет или она уже отмечена"),
        ("ru", ["/daily", "/admin"], "Игры дня: 1, сегодня 1"),
    ],
)
async def test_a_screen_says_it_in_plain_words(world, language, screens, words):
    player = world.player(language=language, user_id=ADMIN)
    for screen in screens:
        await player.say(screen)
    assert words in f"{player.last.text}\n{labels(player.last)}"


async def test_an_argument_that_cannot_be_used_is_not_passed_over_in_silence(world):
    player = world.player()
    for typed, plain, note in [
        ("/language ja", "/language", "I do not speak that language."),
        ("/solve 7", "/solve", "I can only help with words of 4, 5 or 6 letters."),
        ("/solve cat", "/solve", "I can only help with words of 4, 5 or 6 letters."),
        ("/wordle 7", "/wordle", "There is no such level."),
    ]:
        assert (await player.say(typed)).text == f"{note}\n\n{(await player.say(plain)).text}"


@needs_processes
async def test_the_solver_keeps_a_language_that_was_asked_for_without_a_length(world):
    player = world.player()
    await player.say("/solve ru")
    await player.press("4 letters")
    assert "4 letters · Russian" in player.last.text


async def test_a_language_can_be_asked_for_by_name(world):
    player = world.player()
    for name, russian in [("Русский", True), ("английский", False), ("russian", True), ("English", False)]:
        assert in_russian(await player.say(f"/language {name}")) == russian, name


async def test_a_dailys_result_is_russian_throughout_whatever_the_clients_own_language(world):
    loser, winner = world.player(language="ru"), world.player(language="ru")
    await loser.say("/daily")
    await loser.give_up()
    result = await win(winner, "/daily")
    assert "Сыграли 2 человека. Доля побед — 50%." in result.text
    result = await win(winner, "/daily fillword")
    assert "Новые игры — через 12 часов, в 00:00 UTC." in result.text
    assert "<tg-time" not in result.html, "a client would word it in its own language"
