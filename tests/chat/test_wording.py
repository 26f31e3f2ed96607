"""Sentences that a newcomer has to follow with no legend, each in its own screen."""

import pytest

from tests.support.chat import labels, win
from tests.support.world import ADMIN


@pytest.mark.parametrize(
    ("language", "screens", "words"),
    [
        ("en", ["/fillword easy"], "Tap a word's letters in order, or type the word."),
        ("ru", ["/fillword easy"], "Нажимайте на буквы по порядку или напишите слово."),
        ("ru", ["/fillword easy"], "| Приложение |"),
        ("ru", ["/help"], "Заметили слово, которого я не загадывал?"),
        ("ru", ["/wordle 5"], "⬜ буквы нет или это лишний повтор"),
        ("ru", ["/daily", "/admin"], "Игры дня: 1, сегодня 1"),
    ],
)
async def test_a_screen_says_it_in_plain_words(world, language, screens, words):
    player = world.player(language=language, user_id=ADMIN)
    for screen in screens:
        await player.say(screen)
    assert words in f"{player.last.text}\n{labels(player.last)}"


async def test_a_dailys_result_is_russian_throughout_whatever_the_clients_own_language(world):
    loser, winner = world.player(language="ru"), world.player(language="ru")
    await loser.say("/daily")
    await loser.give_up()
    result = await win(winner, "/daily")
    assert "Из 2 игроков справились 50%." in result.text
    assert "Следующая Игра дня — Филворд, через 12 часов." in result.text
    assert "<tg-time" not in result.html, "a client would word it in its own language"
