"""Setting up a known duel, and bringing its messages up to date. The schedule must be off."""

from sqlalchemy import update

from tests.support.chat import following
from wordgames.engine.wordle import Wordle
from wordgames.jobs import duels as jobs
from wordgames.storage import tables

PLANT = Wordle("plant")


def token_of(link):
    return link.rpartition("_")[2]


async def rig(world, link, game):
    async with world.database.transaction() as db:
        known = {"kind": game.kind, "state": game.state()}
        await db.execute(update(tables.duels).filter_by(token=token_of(link)).values(known))
    return link


async def duel(starter, game=PLANT):
    """Returns what Telegram sends for someone who taps its link."""
    invitation = await starter.say(f"/duel {game.kind} {game.size}")
    return await rig(starter.world, following(invitation), game)


async def play(player, link, *words):
    """Returns the bot's last answer."""
    for text in (link, *words):
        await player.say(text)
    return player.last


async def tell(world):
    """Runs the jobs until no message or card is due."""
    while True:
        world.clock.advance(seconds=1)
        await world.run_job(jobs.tell_players)
        await world.run_job(jobs.update_cards)
        await world.settle()
        async with world.database.connection() as db:
            due = tables.duel_players.select().where(tables.duel_players.c.due_at <= world.clock())
            if not (await db.execute(due)).first():
                return


def news(player):
    """The messages that follow a duel's results, and the invitations to a rematch."""
    return [it for it in player.user.messages if it.text.startswith("⚔️ Duel #") or "a rematch!" in it.text]


def ranking(message):
    """As "1. Ann — 3/6", without the times."""
    return [line.split(" · ")[0] for line in message.text.splitlines() if line.partition(". ")[0].isdecimal()]


async def erase(player):
    await player.say("/deleteme")
    await player.press("Yes")
