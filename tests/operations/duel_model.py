"""Duellists who know what each of their moves must lead to. Nothing here uses the product's rules."""

import asyncio
import json
import re

from tests.operations.model import POISON, query
from tests.operations.waiting import PATIENCE, Pace, until

ANSWER = "SELECT state ->> 'answer' FROM duels WHERE token = $1"
BOARDS = """SELECT player_id, state, ended_at, seated_at FROM rounds JOIN duel_players USING (duel, player_id)
    WHERE duel = $1"""
REMATCHES = "SELECT token FROM duels WHERE starter_id = ANY($1) AND token <> ALL($2)"
UNSENT = "SELECT 1 FROM outbox WHERE chat_id = $1"


class Duellists:
    """Three play a duel side by side without waiting for any board. Then all ask for a rematch at once."""

    def __init__(self, telegram, first_id, random, database_url, words):
        self.users = [telegram.user(first_id + n, f"Duellist {n}") for n in range(3)]
        self.sent = []
        # By token, each player's guesses.
        self.games = {}
        self._telegram = telegram
        self._random = random
        self._database_url = database_url
        self._words = [it for it in words[5] if it not in POISON.values()]
        self._pace = Pace()

    async def play(self):
        starter = self._random.choice(self.users)

        def new_links():
            found = re.findall(r"\?start=d_(\w+)", " ".join(it.text for it in starter.messages))
            return set(found) - set(self.games)

        await self._move(starter.send("/duel"))
        await starter.until(new_links, PATIENCE)
        (token,) = new_links()
        await self._play(token)

        await asyncio.gather(*(self._ask_for_rematch(it, token) for it in self.users))
        await until(self._rematches)
        [(rematch,)] = await self._rematches()
        await self._play(rematch)

    async def check(self):
        assert await self._rematches() == []
        for token, played in self.games.items():
            boards = await query(self._database_url, BOARDS, token)
            assert {it["player_id"]: json.loads(it["state"])["guesses"] for it in boards} == played
            assert all(it["ended_at"] and it["seated_at"] for it in boards)

    async def _play(self, token):
        """Nobody takes as many guesses as another, so the ranking does not depend on the time."""
        [(answer,)] = await query(self._database_url, ANSWER, token)
        misses = [it for it in self._random.sample(self._words, 6) if it != answer]
        order, counts = self._random.sample(self.users, 3), sorted(self._random.sample(range(5), 3))
        self.games[token] = {it.id: [*misses[:n], answer] for it, n in zip(order, counts, strict=True)}
        ranking = [
            f"{rank}. {it.profile['first_name']} — {n + 1}/6"
            for rank, (it, n) in enumerate(zip(order, counts, strict=True), 1)
        ]

        def is_final(message):
            return token in str(message.keyboard) and all(line in message.text for line in ranking)

        async def play(user):
            for text in (f"/start d_{token}", *self.games[token][user.id]):
                await self._move(user.send(text))
            # The last to finish has it in their result, and the others in their one message.
            await user.until(lambda: any(map(is_final, user.messages)), PATIENCE)

        await asyncio.gather(*map(play, self.users))

    async def _ask_for_rematch(self, user, token):
        data = f"duel:rematch:{token}"
        message = next(it for it in reversed(user.messages) if data in str(it.keyboard))
        # A tap counts only once its button has been on the screen for half a second.
        while await query(self._database_url, UNSENT, user.id):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await asyncio.sleep(0.6)
        await self._move(user.tap(message, data))

    async def _rematches(self):
        """Those that have been dealt and not yet played."""
        return await query(self._database_url, REMATCHES, [it.id for it in self.users], list(self.games))

    async def _move(self, update):
        self.sent.append(update)
        if self._random.random() < 0.1:
            self._telegram.repeat(self._random.choice(self.sent[-5:]))
        await self._pace.keep()
        await asyncio.sleep(self._random.uniform(0, 0.05))
