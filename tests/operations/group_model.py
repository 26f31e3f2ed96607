"""Groups that know what each of their moves must lead to. Nothing here uses the product's rules."""

import asyncio
import json

from tests.operations.model import POINTS, POISON, query
from tests.operations.waiting import PATIENCE, Pace, until
from tests.support.groups import rows, to_bot

OPEN_ROUND = "SELECT state FROM group_rounds WHERE group_id = $1 AND ended_at IS NULL"
POINTS_OF = "SELECT player_id, sum(points) FROM group_awards WHERE group_id = ANY($1) GROUP BY player_id"


class Friends:
    """Three members race without waiting for any board. Each game is in a new group, upgraded in mid-game."""

    def __init__(self, telegram, first_id, random, database_url, words):
        self.users = [telegram.user(first_id + n, f"Member {n}", started=False) for n in range(3)]
        self.sent = []
        self.games = {}
        self.points = {}
        self._telegram = telegram
        self._random = random
        self._database_url = database_url
        self._words = words
        self._pace = Pace()

    async def play(self):
        group, size = self._telegram.group(*self.users, kind="group"), self._random.choice(list(POINTS))
        first_id = group.id
        await self._move(group.send(self.users[0], to_bot(f"/wordle {size}")))
        await group.until(lambda: group.messages, PATIENCE)
        answer = (await self._state(first_id))["answer"]
        misses = [
            it for it in self._random.sample(self._words[size], 12) if it not in (answer, *POISON.values())
        ]
        played = [
            (word, self.users[n % 3])
            for n, word in enumerate([*misses[: self._random.randint(2, 10)], answer])
        ]
        upgrade_at = self._random.randrange(1, len(played))
        for number, (word, user) in enumerate(played):
            if number == upgrade_at:
                await self._upgrade(group, number)
            await self._move(group.send(user, to_bot(f"/guess {word}")))
        self.games[first_id] = played
        self.points[user.id] = self.points.get(user.id, 0) + POINTS[size]
        await group.until(lambda: any("found the word" in it.text for it in group.messages), PATIENCE)
        expected = [(word, user.profile["first_name"]) for word, user in played]
        for board in map(rows, group.messages):
            assert board == expected[: len(board)]
        assert expected in map(rows, group.messages)

    async def check(self):
        for group_id, played in self.games.items():
            [(state, authors)] = await query(
                self._database_url, "SELECT state, authors FROM group_rounds WHERE group_id = $1", group_id
            )
            assert json.loads(state)["guesses"] == [word for word, _ in played]
            assert json.loads(authors) == [self.users.index(user) for _, user in played]
        assert dict(await query(self._database_url, POINTS_OF, list(self.games))) == self.points

    async def _upgrade(self, group, guesses):
        async def caught_up():
            return len((await self._state(group.id))["guesses"]) == guesses

        # A webhook gets the old chat's updates and the new one's in two queues, with no order between them.
        if self._telegram.webhook:
            await until(caught_up)
        group.upgrade(self._random.choice([("old", "new"), ("new", "old")]))

    async def _state(self, group_id):
        [(state,)] = await query(self._database_url, OPEN_ROUND, group_id)
        return json.loads(state)

    async def _move(self, update):
        self.sent.append(update)
        if self._random.random() < 0.1:
            self._telegram.repeat(self._random.choice(self.sent[-5:]))
        await self._pace.keep()
        await asyncio.sleep(self._random.uniform(0, 0.05))
