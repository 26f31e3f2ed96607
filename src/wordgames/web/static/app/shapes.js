// What the API answers. Each type is the TypedDict of that name in web/api/shapes.py, and a test compares them.

/**
 * @typedef {{ done: number, of: number, text: string }} Progress
 * @typedef {{ id: number, slot: string, title: string, heading: string, details: string, progress: Progress }} Summary
 * @typedef {{ id: string, name: string, size: number, dimensions: string, points: string }} LevelChoice
 * @typedef {{ text: string, at: string }} Moment
 * @typedef {{ word: string, shown: string, definition: string | null }} Meaning
 * @typedef {{
 *   others: string, chart: number[] | null, own: number | null, next: Moment, milestone: string | null,
 *   other: string | null, friends: FriendsResult[]
 * }} DailyResult
 * @typedef {{
 *   won: boolean, verdict: string, reward: string, share: string, words: Meaning[], concealed: boolean,
 *   figures: [string, number | string][], stars: number | null, time: string | null, offers_reminder: boolean,
 *   offers_own_day: boolean, daily: DailyResult | null, review: boolean, again: object | null
 * }} Result
 * @typedef {{
 *   id: number, kind: string, slot: string, title: string, heading: string, details: string, language: string,
 *   daily: boolean, counts: boolean, timed: boolean, date: string | null, puzzle: string | null,
 *   closes: Moment | null, once: boolean, size: number, result: Result | null, duel: DuelTable | null
 * }} Round
 * @typedef {{ round: Round | null, summary: Summary | null, others: Summary[], levels: LevelChoice[] }} RoundState
 *
 * @typedef {{ date: string, number: number, weekday: string, mark: string, today: boolean, label: string }} Day
 * @typedef {{ weekdays: string[], offset: number, days: Day[] }} Calendar
 * @typedef {{
 *   title: string, kind: string, kinds: Choice[], shown: string, previous: string | null, next: string | null,
 *   month: Calendar
 * }} Archive
 *
 * @typedef {{
 *   date: string, day: string, kind: string, name: string, ranked: boolean, points: string, status: string,
 *   round: number | null, note: string, stars: number | null, closes: Moment | null, warning: string | null
 * }} PuzzleCard
 * @typedef {{
 *   title: string, about: string, puzzles: PuzzleCard[], leftovers: PuzzleCard[], streak: number, week: Day[],
 *   next: Moment
 * }} Today
 * @typedef {{ kind: string, name: string, about: string, levels: LevelChoice[], themes: boolean }} GameCard
 * @typedef {{
 *   today: Today, open: Summary[], last: Summary | null, games: GameCard[]
 * }} Home
 *
 * @typedef {{ id: string, name: string }} Choice
 * @typedef {{
 *   languages: Choice[], switches: Record<string, boolean>, words: string, word_languages: Choice[],
 *   reminder: string | null, own_day: boolean, next: Moment
 * }} Settings
 *
 * @typedef {{ name: string, played: number, won: number, rate: string, record: string }} Wins
 * @typedef {{
 *   id: string, title: string, played: number, won: number, rate: string, parts: Wins[], guesses: number[] | null
 * }} Section
 * @typedef {{ summary: [string, number | string][], sections: Section[], weeks: Calendar | null }} Statistics
 * @typedef {{ rank: number | null, name: string, points: number, own: boolean, apart: boolean }} Line
 * @typedef {{ table: string, tables: Choice[], title: string, lines: Line[], note: string }} Table
 *
 * @typedef {{ name: string, stars: number, outcome: string, own: boolean }} FriendsResult
 * @typedef {{ id: number, name: string, about: string }} CircleEntry
 * @typedef {{ circles: CircleEntry[], add_to_group: string }} Friends
 * @typedef {{ name: string, results: FriendsResult[], more: string }} FriendsPuzzle
 * @typedef {{ title: string, puzzles: FriendsPuzzle[], waiting: string[] }} FriendsDay
 * @typedef {{ rank: number, name: string, score: string, crowns: string, own: boolean, apart: boolean }} FriendsLine
 * @typedef {{
 *   id: number, name: string, days: FriendsDay[], streak: string, table: string, tables: Choice[], title: string,
 *   lines: FriendsLine[], note: string, invitation: string | null, finale: boolean | null, leaving: string
 * }} Circle
 *
 * @typedef {{
 *   name: string, own: boolean, rank: number | null, won: boolean, done: number, of: number, rows: string[][],
 *   words: (string | null)[], outcome: string, score: string
 * }} DuelLine
 * @typedef {{ lines: DuelLine[], rule: string, notice: string, invite: string | null, rematch: string | null }} DuelTable
 * @typedef {{
 *   token: string, kind: string, title: string, puzzle: string, about: string, status: string, rivals: string[],
 *   to_play: boolean, round: number | null, share: string
 * }} DuelEntry
 * @typedef {{ kind: string, name: string, levels: LevelChoice[] }} DuelGame
 * @typedef {{ duels: DuelEntry[], challenges: string[], games: DuelGame[] }} Duels
 */

export {};
