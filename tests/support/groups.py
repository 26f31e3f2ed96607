"""A group to play in."""

import re
from dataclasses import replace

from tests.support.chat import GRID
from wordgames.demo.telegram import BOT_USERNAME
from wordgames.engine.wordle import Wordle
from wordgames.model.messages import Address
from wordgames.storage import groups
from wordgames.storage.play import group_rounds

MISSES = [
    "crane",
    "slate",
    "those",
    "apple",
    "melon",
    "house",
    "light",
    "robot",
    "sheep",
    "stone",
    "paper",
    "mouse",
    "lemon",
    "happy",
    "floor",
    "eagle",
    "bloom",
    "small",
    "speed",
    "spoon",
    "radar",
    "puppy",
]


def rows(message):
    """The guesses on a group's board, as (word, author)."""
    found = re.findall(r"^[🟩🟨⬜]{4,6} (\w{4,6}) (.+)$", message.text, re.MULTILINE)
    return [(word.lower(), author) for word, author in found]


def to_bot(command):
    """`/guess crane` as it reaches a bot in privacy mode."""
    return re.sub(r"^(/\w+)(?= |$)", rf"\1@{BOT_USERNAME}", command)


class Club:
    """Each action waits for all that it causes. `group` does the same things without waiting."""

    def __init__(self, world, names=("Ann", "Bob", "Cat"), language="en", users=None, **kind):
        self.world = world
        users = users or [
            world.telegram.user(next(world.member_ids), name, language, started=False) for name in names
        ]
        self.group = world.telegram.group(*users, **kind)
        self.members = [world.player(user_id=user.id) for user in users]

    def __iter__(self):
        return iter(self.members)

    @property
    def last(self):
        return self.group.messages[-1]

    async def say(self, member, words, **place):
        """Returns the bot's last answer, or None if it kept quiet."""
        before = len(self.group.messages)
        self.world.clock.advance(seconds=1)
        self.group.send(getattr(member, "user", member), to_bot(words), **place)
        await self.world.settle()
        return self.last if len(self.group.messages) > before else None

    async def round(self, topic=None):
        async with self.world.database.connection() as db:
            return next(iter((await groups.snapshot(db, Address(self.group.id, topic), 0)).open_rounds), None)

    async def rig(self, game, topic=None):
        round_ = replace(await self.round(topic), game=game, authors=(0,) * game.steps)
        async with self.world.database.connection() as db:
            group_rounds.save(db, round_, self.world.clock())

    async def wordle(self, starter, answer="plant", topic=None):
        board = await self.say(starter, f"/wordle {len(answer)}", topic=topic)
        await self.rig(Wordle(answer), topic)
        return board

    async def fillword(self, starter):
        await self.say(starter, "/fillword easy")
        await self.rig(GRID)
        return await self.say(starter, "/board")
