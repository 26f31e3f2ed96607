"""Friends' results on the player's own screens."""

import re
from datetime import timedelta

from tests.support.chat import on_both
from tests.support.friends import fillword_in, found, on_card, opened, turn_of, wordle_in
from tests.support.quick import takes_long
from wordgames.jobs.daily import remind
from wordgames.services.daily import reminders


def friends_on(message):
    return re.findall(r"^(\w+) [★☆]{5} (.*)$", message.text.partition("👥 Friends")[2], re.MULTILINE)


@on_both
@takes_long
async def test_a_result_lists_the_five_best_friends_of_all_leagues_and_groups_once_each(club, world):
    ann, bob, cat = club
    dan, eve, fay, gus, stranger = (world.player(it) for it in ("Dan", "Eve", "Fay", "Gus", "Stranger"))
    await on_card(club)
    await found(ann, members=[bob, dan, eve, fay, gus])
    for player, guesses in ((bob, 3), (cat, 2), (dan, 7), (fay, 5), (gus, 6), (stranger, 1)):
        await wordle_in(player, guesses)
    await wordle_in(eve, 4, "ru")
    await fillword_in(cat, 2)
    best = [("Cat", "2/6"), ("Bob", "3/6"), ("Eve", "4/6 (Russian)"), ("Fay", "5/6"), ("Gus", "6/6")]
    today = await ann.say("/today")
    assert friends_on(today) == [*best, ("Cat", "2:00")]
    assert "plant" not in today.text.lower()
    await ann.say("/daily")
    assert friends_on(await ann.win()) == best
    assert "Friends" not in (await stranger.say("/today")).text


async def test_the_reminder_counts_the_friends_who_have_finished_either_puzzle(world):
    ann, bob, cat, dan = (world.player() for _ in range(4))
    await found(ann, members=[bob, cat, dan])
    await wordle_in(bob, 3)
    await fillword_in(bob, 2)
    await wordle_in(cat, 7)
    await opened(dan, "wordle")
    async with turn_of(ann) as turn:
        reminders.set_hour(turn, 18)
    world.clock.set(world.clock() + timedelta(hours=6))
    await world.run_job(remind)
    await world.settle()
    assert "2 friends have played" in ann.last.text
