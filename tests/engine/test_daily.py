from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames.engine.daily import (
    LEVELS,
    Calendar,
    Streak,
    day_of,
    month_of,
    next_hour,
    opens_at,
    ranked_kind,
    streak,
)
from wordgames.engine.levels import Level

at = datetime.fromisoformat
on = date.fromisoformat

MON, TUE, WED, THU, FRI = (date(2026, 12, 28) + timedelta(days) for days in range(5))

moments = st.integers(0, 4 * 10**9).map(lambda seconds: datetime.fromtimestamp(seconds, UTC))


@pytest.mark.parametrize(
    ("day", "game"),
    [
        ("1970-01-01", ("wordle", Level.MEDIUM)),
        ("2026-12-25", ("wordle", Level.MEDIUM)),
        ("2026-12-26", ("fillword", Level.HARD)),
        ("2026-12-31", ("wordle", Level.MEDIUM)),
        ("2027-01-01", ("fillword", Level.HARD)),
    ],
)
def test_even_days_are_a_five_letter_wordle_and_odd_days_a_large_fillword(day, game):
    assert (ranked_kind(on(day)), LEVELS[ranked_kind(on(day))]) == game


def test_the_games_alternate_across_every_month_end_and_leap_day():
    days = [date(2026, 1, 1) + timedelta(n) for n in range(4 * 366)]
    assert all(ranked_kind(day) != ranked_kind(day + timedelta(1)) for day in days)


@pytest.mark.parametrize(
    ("now", "day"),
    [
        ("2026-12-31T23:59:59.999999Z", "2026-12-31"),
        ("2027-01-01T00:00Z", "2027-01-01"),
        ("2027-01-01T02:59+03:00", "2026-12-31"),
        ("2026-12-31T16:00-08:00", "2027-01-01"),
    ],
)
def test_the_date_changes_at_midnight_utc_in_every_time_zone(now, day):
    assert day_of(at(now)) == on(day)


@given(moments)
def test_a_moment_lies_between_the_openings_of_its_day_and_the_next(now):
    assert opens_at(day_of(now)) <= now < opens_at(day_of(now) + timedelta(1))


@pytest.mark.parametrize(
    ("now", "oldest"),
    [
        ("2026-12-31T23:59Z", "2026-12-31"),
        ("2027-01-01T00:59:59Z", "2026-12-31"),
        ("2027-01-01T01:00Z", "2027-01-01"),
        ("2027-01-01T03:30+03:00", "2026-12-31"),
    ],
)
def test_a_daily_can_be_finished_until_one_in_the_morning(now, oldest):
    assert Calendar().oldest_open(at(now)) == on(oldest)


def test_a_daily_opened_at_2359_is_still_playable_at_0001_and_keeps_its_month():
    opened, now = day_of(at("2026-12-31T23:59Z")), at("2027-01-01T00:01Z")
    assert Calendar().oldest_open(now) == opened
    assert (month_of(opened), month_of(day_of(now))) == (on("2026-12-01"), on("2027-01-01"))


@pytest.mark.parametrize(
    ("won", "undecided", "today", "expected"),
    [
        pytest.param([], [MON], MON, Streak(0, 0), id="a new player"),
        pytest.param([MON, TUE, THU], [], THU, Streak(1, 2), id="a missed date ends a run"),
        pytest.param([FRI, WED, THU], [], FRI, Streak(3, 3), id="across the new year, in any order"),
        pytest.param([MON, TUE], [WED], WED, Streak(2, 2), id="today can still be won"),
        pytest.param([MON, TUE], [], WED, Streak(0, 2), id="today is lost"),
        pytest.param([MON, TUE], [THU], THU, Streak(0, 2), id="yesterday was missed"),
        pytest.param([MON, TUE], [WED, THU], THU, Streak(2, 2), id="yesterday can still be finished"),
    ],
)
def test_the_streak_is_the_run_of_consecutive_dates_won(won, undecided, today, expected):
    assert streak(won, undecided, today) == expected


@given(st.text("W-", min_size=1, max_size=40), st.booleans())
def test_the_streak_agrees_with_a_calendar_of_wins(calendar, today_is_open):
    won = {MON + timedelta(n) for n, mark in enumerate(calendar) if mark == "W"}
    today = MON + timedelta(len(calendar) - 1 + today_is_open)
    runs = [len(run) for run in calendar.split("-")]
    assert streak(won, [today] if today_is_open else [], today) == Streak(runs[-1], max(runs))


@given(st.integers(0, 23), moments)
def test_the_next_hour_is_on_the_hour_and_within_a_day(hour, now):
    moment = next_hour(hour, now)
    assert (moment.hour, moment.minute, moment.second, moment.utcoffset()) == (hour, 0, 0, timedelta(0))
    assert now < moment <= now + timedelta(1)


def test_an_hour_that_is_striking_comes_next_tomorrow():
    assert next_hour(9, at("2026-12-31T09:00Z")) == at("2027-01-01T09:00Z")
