"""A player's record at the puzzles of the day, and the streak that follows from it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property

from wordgames.engine.daily import DAY, Streak, kinds_of, oldest_open_anywhere, streak
from wordgames.model.account import Player
from wordgames.model.play.rounds import Attempt, History, Round
from wordgames.services.play.turn import Turn
from wordgames.storage.daily import dailies
from wordgames.storage.machinery.database import Transaction


@dataclass(frozen=True)
class Record:
    """As it stands on `today`. An attempt whose time has run out is lost, however it is stored."""

    today: date
    # Of the last few dates. The history has the rest.
    attempts: dict[tuple[date, str], Attempt]
    history: History

    @property
    def unopened(self) -> tuple[str, ...]:
        return tuple(kind for kind in kinds_of(self.today) if (self.today, kind) not in self.attempts)

    @cached_property
    def outcomes(self) -> dict[date, bool | None]:
        """For each date that was played: whether either puzzle was won, or None while one still can be."""
        attempts = self.attempts.values()
        undecided = {it.day for it in attempts if it.won is None or (it.day == self.today and self.unopened)}
        outcomes = {it.day: None if it.day in undecided else False for it in attempts}
        return {**outcomes, **{it.day: True for it in attempts if it.won}, **self.history.earlier}

    @cached_property
    def streak(self) -> Streak:
        outcomes = {self.today: None, **self.outcomes}
        undecided = {day for day, won in outcomes.items() if won is None} | self.history.skipped
        return streak({day for day, won in outcomes.items() if won}, undecided, self.today)

    def after(self, ended: Round) -> "Record":
        assert ended.day and ended.closes_at
        attempt = Attempt(ended.day, ended.game.kind, ended.game.won, ended.stars, ended.closes_at)
        return replace(self, attempts=self.attempts | {(attempt.day, attempt.kind): attempt})


async def record(db: Transaction, player: Player, now: datetime) -> Record:
    history = await dailies.history(db, player.id, since=oldest_open_anywhere(now) - DAY)
    settled = (
        replace(it, won=False, stars=0) if it.won is None and it.closes_at <= now else it
        for it in history.attempts
    )
    return Record(player.calendar.today(now), {(it.day, it.kind): it for it in settled}, history)


async def record_of(turn: Turn) -> Record:
    return await record(turn.db, turn.player, turn.now)
