"""What the API answers. The pages have the same types in static/app/shapes.js."""

from typing import TypedDict

from wordgames.delivery.telegram import Json


class Progress(TypedDict):
    done: int
    of: int
    text: str


class Summary(TypedDict):
    """A round, in a list."""

    id: int
    slot: str
    title: str
    heading: str
    details: str
    progress: Progress


class LevelChoice(TypedDict):
    id: str
    name: str
    size: int
    dimensions: str
    points: str


class NextDaily(TypedDict):
    text: str
    at: str


class Meaning(TypedDict):
    word: str
    shown: str
    definition: str | None


class DailyResult(TypedDict):
    others: str
    chart: list[int] | None
    own: int | None
    next: NextDaily | None


class Result(TypedDict):
    won: bool
    verdict: str
    reward: str
    share: str
    words: list[Meaning]
    concealed: bool
    figures: list[tuple[str, int | str]]
    offers_reminder: bool
    daily: DailyResult | None
    review: bool
    again: Json | None


class Round(TypedDict):
    """Its kind of game adds the board."""

    id: int
    kind: str
    slot: str
    title: str
    heading: str
    details: str
    language: str
    daily: bool
    date: str | None
    once: bool
    size: int
    result: Result | None


class RoundState(TypedDict):
    round: Round | None
    summary: Summary | None
    others: list[Summary]
    levels: list[LevelChoice]


class Day(TypedDict):
    date: str
    number: int
    weekday: str
    kind: str
    mark: str
    today: bool
    label: str


class Calendar(TypedDict):
    weekdays: list[str]
    offset: int
    days: list[Day]


class Archive(TypedDict):
    title: str
    previous: str | None
    next: str | None
    month: Calendar


class DailyCard(TypedDict):
    date: str
    day: str
    kind: str
    game: str
    status: str
    round: int | None
    note: str
    next: NextDaily | None


class GameCard(TypedDict):
    kind: str
    name: str
    about: str
    levels: list[LevelChoice]
    themes: bool


class Home(TypedDict):
    daily: DailyCard
    streak: int
    week: list[Day]
    open: list[Summary]
    last: Summary | None
    games: list[GameCard]


class Choice(TypedDict):
    id: str
    name: str


class Settings(TypedDict):
    languages: list[Choice]
    word_languages: list[Choice]
    words: str
    switches: dict[str, bool]
    reminder: str | None


class Wins(TypedDict):
    name: str
    played: int
    won: int
    rate: str
    record: str


class Section(TypedDict):
    id: str
    title: str
    played: int
    won: int
    rate: str
    parts: list[Wins]
    guesses: list[int] | None
    weeks: Calendar | None


class Statistics(TypedDict):
    summary: list[tuple[str, int | str]]
    sections: list[Section]


class Line(TypedDict):
    rank: int | None
    name: str
    points: int
    own: bool
    apart: bool


class Table(TypedDict):
    table: str
    tables: list[Choice]
    title: str
    lines: list[Line]
    note: str
