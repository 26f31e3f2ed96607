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


class Choice(TypedDict):
    id: str
    name: str


class LevelChoice(TypedDict):
    id: str
    name: str
    size: int
    dimensions: str
    points: str


class Moment(TypedDict):
    """The page puts the time into the text, by the phone's clock."""

    text: str
    at: str


class Meaning(TypedDict):
    word: str
    shown: str
    definition: str | None


class FriendsResult(TypedDict):
    name: str
    stars: int
    outcome: str
    own: bool


class DailyResult(TypedDict):
    others: str
    chart: list[int] | None
    own: int | None
    next: Moment
    milestone: str | None
    other: str | None
    friends: list[FriendsResult]


class Result(TypedDict):
    won: bool
    verdict: str
    reward: str
    share: str
    words: list[Meaning]
    concealed: bool
    figures: list[tuple[str, int | str]]
    stars: int | None
    time: str | None
    offers_reminder: bool
    offers_own_day: bool
    daily: DailyResult | None
    review: bool
    again: Json | None


class DuelLine(TypedDict):
    """A player of a duel. `rows` are colours, and `words` is empty until the reader has finished."""

    name: str
    own: bool
    rank: int | None
    won: bool
    done: int
    of: int
    rows: list[list[str]]
    words: list[str | None]
    outcome: str
    score: str


class DuelTable(TypedDict):
    lines: list[DuelLine]
    rule: str
    notice: str
    invite: str | None
    rematch: str | None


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
    counts: bool
    timed: bool
    date: str | None
    puzzle: str | None
    closes: Moment | None
    once: bool
    size: int
    result: Result | None
    duel: DuelTable | None


class RoundState(TypedDict):
    round: Round | None
    summary: Summary | None
    others: list[Summary]
    levels: list[LevelChoice]


class Day(TypedDict):
    date: str
    number: int
    weekday: str
    mark: str
    today: bool
    label: str


class Calendar(TypedDict):
    weekdays: list[str]
    offset: int
    days: list[Day]


class Archive(TypedDict):
    title: str
    kind: str
    kinds: list[Choice]
    shown: str
    previous: str | None
    next: str | None
    month: Calendar


class PuzzleCard(TypedDict):
    """`warning` is asked before it is opened."""

    date: str
    day: str
    kind: str
    name: str
    ranked: bool
    points: str
    status: str
    round: int | None
    note: str
    stars: int | None
    closes: Moment | None
    warning: str | None


class Today(TypedDict):
    title: str
    about: str
    puzzles: list[PuzzleCard]
    leftovers: list[PuzzleCard]
    streak: int
    week: list[Day]
    next: Moment


class GameCard(TypedDict):
    kind: str
    name: str
    about: str
    levels: list[LevelChoice]
    themes: bool


class Home(TypedDict):
    today: Today
    open: list[Summary]
    last: Summary | None
    games: list[GameCard]


class Settings(TypedDict):
    languages: list[Choice]
    word_languages: list[Choice]
    words: str
    switches: dict[str, bool]
    reminder: str | None
    own_day: bool
    next: Moment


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


class Statistics(TypedDict):
    summary: list[tuple[str, int | str]]
    sections: list[Section]
    weeks: Calendar | None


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


class CircleEntry(TypedDict):
    id: int
    name: str
    about: str


class Friends(TypedDict):
    circles: list[CircleEntry]
    add_to_group: str


class FriendsPuzzle(TypedDict):
    name: str
    results: list[FriendsResult]
    more: str


class FriendsDay(TypedDict):
    title: str
    puzzles: list[FriendsPuzzle]
    waiting: list[str]


class FriendsLine(TypedDict):
    rank: int
    name: str
    score: str
    crowns: str
    own: bool
    apart: bool


class Circle(TypedDict):
    """A league or a group's card. Only a league has an `invitation` and a `finale` to turn off."""

    id: int
    name: str
    days: list[FriendsDay]
    streak: str
    table: str
    tables: list[Choice]
    title: str
    lines: list[FriendsLine]
    note: str
    invitation: str | None
    finale: bool | None
    leaving: str


class DuelEntry(TypedDict):
    token: str
    kind: str
    title: str
    puzzle: str
    about: str
    status: str
    rivals: list[str]
    to_play: bool
    round: int | None
    share: str


class DuelGame(TypedDict):
    kind: str
    name: str
    levels: list[LevelChoice]


class Duels(TypedDict):
    duels: list[DuelEntry]
    challenges: list[str]
    games: list[DuelGame]
