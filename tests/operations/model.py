"""Players who know what each of their moves must lead to. Nothing here uses the product's rules."""

import asyncio
import json
import re

import asyncpg

from tests.operations.waiting import PATIENCE, Pace
from wordgames.delivery.outgoing.channel import MAX_UNRECORDED

POINTS = {4: 10, 5: 25, 6: 50}
# Accepted guesses that the test's database refuses to store, so that their handler raises.
POISON = {4: "oxen", 5: "fjord", 6: "zygote"}
RESTARTING = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    # A new session on a full disk.
    asyncpg.InternalServerError,
    asyncpg.DiskFullError,
    asyncpg.OperatorInterventionError,
    asyncpg.PostgresConnectionError,
)


def colours(answer, guess):
    spare = [wanted for wanted, given in zip(answer, guess, strict=True) if wanted != given]
    squares = ""
    for wanted, given in zip(answer, guess, strict=True):
        if wanted == given:
            squares += "🟩"
        elif given in spare:
            spare.remove(given)
            squares += "🟨"
        else:
            squares += "⬜"
    return squares


def gist(message):
    """What a reply says, without its wording. A reply that no script expects stays as it is."""
    text = message.text
    points = int(found[1]) if (found := re.search(r"\+(\d+) points", text)) else 0
    if text.startswith("Wordle"):
        rows = re.findall(r"^([🟩🟨⬜]+) ((?:[A-Z] )+[A-Z])$", text, re.MULTILINE)
        return "wordle", [(squares, word.replace(" ", "").lower()) for squares, word in rows], points
    if text.startswith("Fillword"):
        return "fillword", points
    return "sorry" if "went wrong" in text else text


async def query(url, statement, *arguments):
    """Waits out a restart of the database."""
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                connection = await asyncpg.connect(url)
                try:
                    return await connection.fetch(statement, *arguments)
                finally:
                    connection.terminate()
            except RESTARTING:
                await asyncio.sleep(0.2)


class Player:
    """Peeks at each new puzzle, then sends a whole game's moves without waiting for any answer."""

    def __init__(self, telegram, user_id, random, database_url, words):
        self.user = telegram.user(user_id, f"Player {user_id}")
        self.sent = []
        self.games = {}
        self.points = 0
        self.expected = []
        self.repeated_updates = self.repeated_replies = self.invalid = self.poisoned = 0
        self._telegram = telegram
        self._random = random
        self._database_url = database_url
        self._words = words
        self._pace = Pace()
        self._read = self._matched = 0
        self._grids = []
        self._wholes = set()

    async def play_wordle(self):
        size = self._random.choice(list(POINTS))
        await self._move(self.user.send(f"/wordle {size}"), ("wordle", [], 0))
        round_id, state = await self._peek()
        answer = state["answer"]
        misses = [word for word in self._random.sample(self._words[size], 8) if word not in POISON.values()]
        guesses = [*[word for word in misses if word != answer][: self._random.randint(1, 6)], answer][:6]
        rows = []
        for word in guesses:
            if self._random.random() < 0.05:
                await self.send_invalid()
            if self._random.random() < 0.05:
                await self.send_poison(size)
            rows = [*rows, (colours(answer, word), word)]
            points = POINTS[size] if word == answer else 0
            await self._move(self.user.send(word), ("wordle", rows, points))
        await self._finish(round_id, {"guesses": guesses}, points)

    async def play_fillword(self):
        await self._move(self.user.send("/fillword easy"), ("fillword", 0))
        round_id, state = await self._peek()

        def board():
            grids = [message for message in self.user.messages if message.keyboard]
            return next((it for it in grids if it.keyboard[0][0].get("callback_data") == first_cell), None)

        first_cell = f"c:{round_id}:0"
        await self.user.until(board, PATIENCE)
        self._grids.append(grid := board())
        # A tap counts only once its button has been on the screen for half a second.
        while await self._rows("SELECT 1 FROM outbox WHERE chat_id = $1"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await asyncio.sleep(0.6)
        self.expected.append(("fillword", POINTS[4]))
        paths = self._random.sample(state["paths"], len(state["paths"]))
        for cell in (cell for path in paths for cell in path):
            await self._move(self.user.tap(grid, grid.keyboard[cell // 4][cell % 4]["callback_data"]))
        await self._finish(round_id, {"found": paths}, POINTS[4])

    async def send_invalid(self):
        self.invalid += 1
        message = {"message_id": 1, "date": "soon", "chat": self.user.chat.json, "from": self.user.profile}
        await self._move(self._telegram.push({"message": message | {"text": "/board"}}), "sorry")

    async def send_poison(self, size):
        self.poisoned += 1
        await self._move(self.user.send(POISON[size]), "sorry")

    def has_every_reply(self):
        """Raises if a reply is out of place. One of the last few may come again, as it is promised."""
        for message in self.user.messages[self._read :]:
            self._read += 1
            seen, due = self.expected[: self._matched], self.expected[self._matched :][:1]
            # Two games' results have one gist, so a repeat of the first must not pass for the second.
            whole = (message.text, str(message.keyboard))
            is_new = gist(message) == "sorry" or whole not in self._wholes
            self._wholes.add(whole)
            if is_new and [gist(message)] == due:
                self._matched += 1
            else:
                assert gist(message) in seen[-MAX_UNRECORDED - 1 :], (
                    f"Player {self.user.id} awaited {due}, got {gist(message)}"
                )
                self.repeated_replies += 1
        return self._matched == len(self.expected)

    async def check(self):
        """Compares the model with the chat and the database, once the bot has nothing left to do."""
        assert self.has_every_reply()
        for grid in self._grids:
            assert {cell.get("style") for row in grid.keyboard[:4] for cell in row} == {"success"}
        rounds = await self._rows("SELECT id, state, ended_at FROM rounds WHERE player_id = $1")
        assert len(rounds) == len(self.games), f"Player {self.user.id} has {len(rounds)} rounds"
        for round_id, state, ended_at in rounds:
            game = self.games[round_id]
            assert ended_at, f"Round {round_id} is still open"
            assert {key: json.loads(state)[key] for key in game} == game, f"Played {game}, stored {state}"
        for table in ("awards", "scores"):
            [(total,)] = await self._rows(f"SELECT sum(points) FROM {table} WHERE player_id = $1")
            assert (total or 0) == self.points

    async def _move(self, update, *replies):
        self.sent.append(update)
        self.expected += replies
        if self._random.random() < 0.1:
            self.repeated_updates += 1
            self._telegram.repeat(self._random.choice(self.sent[-5:]))
        if "message" in update:
            await self._pace.keep()
        await asyncio.sleep(self._random.uniform(0, 0.05))

    async def _peek(self):
        await self.user.until(self.has_every_reply, PATIENCE)
        [(round_id, state)] = await self._rows(
            "SELECT id, state FROM rounds WHERE player_id = $1 AND ended_at IS NULL"
        )
        return round_id, json.loads(state)

    async def _finish(self, round_id, game, points):
        self.games[round_id] = game
        self.points += points
        await self.user.until(self.has_every_reply, PATIENCE)

    async def _rows(self, statement):
        return await query(self._database_url, statement, self.user.id)
