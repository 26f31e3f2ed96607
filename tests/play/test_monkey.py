"""Players who press and type at random, all at once."""

from random import Random

import pytest

from tests.support.chat import buttons
from tests.support.quick import needs_processes
from tests.support.scores import assert_scores_add_up
from tests.support.world import ADMIN, with_schedule
from wordgames.i18n import _, speaking
from wordgames.views.menu import commands

# Fewer than the flood limit's burst, whatever the monkeys choose.
STEPS = 90
ARGUMENTS = [
    "",
    "",
    "",
    "4",
    "5",
    "6",
    "easy",
    "HARD",
    "en",
    "ru",
    "new",
    "crane",
    "актёр",
    "hide 1001",
    "<b>",
]
NOISE = [
    "<i>",
    "&amp;",
    "{0}",
    "%s",
    "\x00",
    "\u202e",
    "🙂",
    "ß",
    "İ",
    "٣",
    "'",
    "\\",
    "/",
    "a b",
    "я" * 1300,
]
FIELDS = ["", "0", "1", "2", "35", "-1", str(2**63 - 1), str(2**63), "1.5", "en", "ёж", "ab", "hard", "\x00"]


def callbacks(messages):
    return [
        (it, button["callback_data"])
        for it in messages
        for button in buttons(it)
        if "callback_data" in button
    ]


async def words_for(player, everyone, random):
    round_, kind = await player.round(), random.random()
    links = [
        it.text.rpartition("?start=")[2] for p in everyone for it in p.user.messages if "?start=" in it.text
    ]
    if kind < 0.35:
        return f"/{random.choice([*commands(), 'admin'])} {random.choice(ARGUMENTS)}"
    if kind < 0.5 and links:
        return f"/start {random.choice(links)}"
    if kind < 0.75 and round_:
        game = round_.game
        return game.answer if game.kind == "wordle" else game.spell(random.choice(game.paths))
    if kind < 0.9:
        return random.choice(player.world.dictionaries.lexicons[random.choice(["en", "ru"])].daily)
    return "".join(random.choices(NOISE, k=random.randint(1, 3)))


def tap_for(player, everyone, random):
    """A button of the newest message, of any older one, or somebody's button with a field changed."""
    messages, kind = player.user.messages, random.random()
    if kind < 0.65 and (shown := callbacks(messages[-1:])):
        return random.choice(shown)
    if kind < 0.85:
        return random.choice(callbacks([random.choice([it for it in messages if callbacks([it])])]))
    by_prefix = {data.split(":")[0]: data for _, data in callbacks(random.choice(everyone).user.messages)}
    fields = random.choice(sorted(by_prefix.items()))[1].split(":")
    fields[random.randrange(1, len(fields)) if fields[1:] else 0] = random.choice(FIELDS)
    return player.last, ":".join(fields)


def apologies():
    for language in ("en", "ru"):
        with speaking(language):
            yield _("Sorry, something went wrong on my side. Nothing has changed: please try again.")


@pytest.mark.parametrize(("engine", "seed"), [("sqlite", 1), ("postgres", 2)])
@needs_processes
@with_schedule
async def test_whatever_players_do_each_action_is_answered_without_an_apology(world, seed):
    random = Random(seed)
    everyone = [world.player(name, code) for name in ("<3 & >_<", "שרה") for code in ("en", "ru")]
    everyone.append(world.player("Admin", user_id=ADMIN))
    for player in everyone:
        await player.say("/start")
    await everyone[0].say("/challenge plant")
    await everyone[1].say("/league new")
    await everyone[1].say("Клуб")

    for _step in range(STEPS):
        world.clock.advance(minutes=random.choice([1, 1, 1, 1, 5, 700]))
        awaited = []
        # Everybody chooses before anybody acts, so that the choices follow from the seed.
        for player, words, tap in [
            (it, await words_for(it, everyone, random), tap_for(it, everyone, random)) for it in everyone
        ]:
            user, kind = player.user, random.random()
            answers = user.toasts if kind < 0.55 else user.messages
            awaited.append((user, answers, len(answers)))
            if kind < 0.55:
                user.tap(*tap)
            elif kind < 0.57:
                user.send_sticker()
            else:
                user.send(words, date=world.clock())
        await world.settle()
        for user, answers, before in awaited:
            await user.until(lambda answers=answers, before=before: len(answers) > before)

    said = {message.text for player in everyone for message in player.user.messages}
    assert said.isdisjoint(apologies())
    assert (await world.sql("SELECT count(*) FROM awards"))[0][0] > 0
    await assert_scores_add_up(world.database)
