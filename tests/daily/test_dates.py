from datetime import date

import pytest

from wordgames.bot.typed.dates import read_date

TUESDAY = date(2027, 2, 2)
SPELLINGS = {
    TUESDAY: ["today", "Today!", "Сегодня", "Tuesday"],
    date(2027, 2, 4): ["послезавтра", "the day after tomorrow"],
    date(2027, 1, 31): ["Позавчера", "the day before yesterday", "day before  yesterday", "2 days ago", "вс"],
    date(2027, 1, 29): [
        *("Friday, January 29", "Fri 29 Jan 2027", "on Friday the 29th of January", "Fri, 1/29", "friday"),
        *(
            "пятница, 29 января",
            "пт, 29.01",
            "29 января (пятница)",
            "в пятницу",
            "за 29-е января",
            "4 дня назад",
        ),
    ],
    date(2027, 1, 26): ["last Tuesday", "в прошлый вторник", "7 дней назад"],
    date(2026, 12, 25): ["12-25-2026", "12.25.2026", "12-25-26", "12 25", "Friday, December 25th, 2026"],
    date(2026, 4, 3): ["03.04.2026", "03-04-2026", "Fri 03/04/2026"],
    date(2026, 3, 4): ["Wed 03/04/2026", "Mar 4"],
    None: ["Sun 03/04/2026", "Friday Monday", "Friday 29", "Friday in May", "13-25-2026", "last", "days ago"],
}


@pytest.mark.parametrize("day", SPELLINGS, ids=str)
def test_weekdays_nearby_days_and_the_american_order_are_read(day):
    assert {typed: read_date(typed, TUESDAY) for typed in SPELLINGS[day]} == dict.fromkeys(
        SPELLINGS[day], day
    )


@pytest.mark.parametrize(
    ("spoken", "typed", "opened"),
    [
        ("es", "wordle 25 de diciembre", ("es", 25)),
        ("es", "wordle de 24 de diciembre de 2026", ("es", 24)),
        ("es", "wordle 24 de diciembre de", ("de", 24)),
        ("es", "wordle de hoy", ("es", 25)),
        ("es", "ru 24 de diciembre wordle", ("ru", 24)),
        ("en", "wordle 25 de diciembre", ("en", 25)),
        ("en", "de wordle yesterday", ("de", 24)),
        ("en", "wordle for yesterday", ("en", 24)),
    ],
)
async def test_the_de_of_a_spanish_date_does_not_ask_for_german(world, spoken, typed, opened):
    player = world.player("Ana", spoken)
    await player.say(f"/daily {typed}")
    round_ = await player.round()
    assert (round_.language, round_.day.day) == opened
