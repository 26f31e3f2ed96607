"""A walk through the chat's main screens, in any language."""

from datetime import timedelta

from tests.support import duels, friends
from tests.support.chat import GRID, buttons, data_of, fillword, following, wordle
from tests.support.groups import Club
from tests.support.world import WORDLE_DAY
from wordgames.engine.wordle import Wordle
from wordgames.jobs.daily import remind
from wordgames.views.menu import commands

# An answer, and a guess that misses it.
WORDS = {"en": "plant crane", "ru": "книга город", "es": "plaza perro", "de": "blume tasse"}


class Walk:
    """`seen` has the text and the keyboard of every message, in each form that it has had after a step."""

    def __init__(self, world, language):
        self.world, self.seen = world, {}
        self.ann, self.bob = (world.player(name, language) for name in ("Ann", "Bob"))
        self.club = Club(world, users=[self.ann.user, self.bob.user])
        self.answer, self.miss = WORDS[language].split()

    def look(self):
        for chat in (self.ann.user, self.bob.user, self.club.group):
            for it in chat.messages[-3:]:
                rows = tuple(tuple(button["text"] for button in row) for row in it.keyboard)
                self.seen[it.text, rows] = it

    async def step(self, text, player, club):
        """A text that starts with > taps the button whose data starts with the rest."""
        chat = club.group if club else player.user
        if text.startswith(">"):
            message = next(it for it in reversed(chat.messages) if f"': '{text[1:]}" in str(buttons(it)))
            await player.tap(data_of(message, text[1:]), message)
        else:
            await (club.say(player, text) if club else player.say(text))
        self.look()

    async def say(self, *texts, player=None, club=None):
        for text in texts:
            await self.step(text, player or self.ann, club)

    async def games(self):
        await self.say("/start", "/start", ">go:more", "/wordle", "/fillword", "/board")
        await wordle(self.ann, self.answer)
        await self.say(
            self.miss, self.miss[0] * 5, "/wordle 6", "/cancel", "/board", ">rules", "/giveup", "/cancel"
        )
        await fillword(self.ann)
        await self.say("/hint", "/start", "/wordle", self.miss, "/cancel", "/board", "/giveup", ">a:")
        await self.say("/board", "/start", ">resume", self.answer, "/review", "/stats", "/top")

    async def dailies(self):
        for kind, game in (("wordle", Wordle(self.answer)), ("fillword", GRID)):
            await self.say(f"/daily {kind}")
            await self.ann.rig(game)
            await self.say("/today", f"/daily {kind}")
            await self.ann.win()
            self.look()
        await self.say("/start", "/archive", ">month", "/daily wordle 20.12")
        await self.ann.rig(Wordle(self.answer))
        await self.say(self.miss, "/start", "/daily wordle 22.12", "/board", "/giveup", ">a:")

    async def settings(self):
        await self.say(
            "/remind", "Munich", "Russia", "USA", ">zone", "18:00", "/timezone", "UTC+1", "/timezone"
        )
        await self.say("/settings", ">sw:strict", ">sw:high", ">sw:anonymous", ">sw:anonymous")

    async def with_friends(self):
        await self.say("/league", "/league new", "Club")
        await self.say(following(self.ann.last), ">join", player=self.bob)
        await self.say("/league", ">l:show", ">l:month", ">l:last", ">l:show", ">l:members", ">l:remove")
        await self.say("/duel")
        link = await duels.rig(self.world, following(self.ann.last), Wordle(self.answer))
        for player in (self.ann, self.bob):
            await self.say(link, self.miss, self.answer, player=player)
            await duels.tell(self.world)
        await self.say(">duel:rematch", f"/challenge {self.answer}")
        first = following(self.ann.last)
        await self.say(f"/challenge {self.miss}")
        await self.say(first, self.miss, following(self.ann.last), "/board", self.answer, player=self.bob)
        await duels.tell(self.world)
        await self.say("/duels")

    async def solver(self):
        await self.say("/solve 5", f"{self.miss} bbbbb", self.answer, ">s:done", ">sr:choose", ">sr:correct")

    async def group(self):
        club = self.club
        await self.say("/help", "/wordle", "/wordle 5", club=club)
        await club.rig(Wordle(self.answer))
        await self.say(f"/guess {self.miss}", "/giveup", f"/guess {self.answer}", "/fillword easy", club=club)
        await self.say("/daily", ">gc:1", "/top", "/duel", "/settings", ">gs:hour", club=club)
        await self.say(">gc:1", player=self.bob, club=club)

    async def unasked(self):
        """The reminder and the week's finale."""
        for moment in (WORDLE_DAY + timedelta(days=1, hours=5), WORDLE_DAY + timedelta(days=3, hours=4)):
            self.world.clock.set(moment)
            await self.world.run_job(remind)
            await friends.run_jobs(self.world)
            self.look()

    async def everywhere(self):
        for part in (self.games, self.dailies, self.settings, self.solver, self.with_friends, self.group):
            await part()
        await self.say(*(f"/{it}" for it in commands() if it not in ("daily", "duel", "review")), "/cancel")
        await self.unasked()
        return self.seen
