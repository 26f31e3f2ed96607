"""Work that no update asks for. Every replica offers to do it."""

from dataclasses import dataclass

from wordgames.jobs import admin, daily, duels, finales, groups, tidying, words


@dataclass(frozen=True)
class Timing:
    # Seconds between two runs.
    rest: float
    # While the bot is idle, these take turns at one statement a second, and all the others at a second one.
    punctual: bool = False
    # No update that is still waiting could make it do harm. All others wait for an outage's backlog.
    at_any_time: bool = False


JOBS = {
    daily.remind: Timing(rest=0.5, punctual=True),
    tidying.measure: Timing(rest=1, at_any_time=True),
    tidying.prune: Timing(rest=10),
    tidying.close_dailies: Timing(rest=10),
    groups.update_cards: Timing(rest=1, at_any_time=True),
    groups.post_cards: Timing(rest=1),
    finales.close_weeks: Timing(rest=1),
    finales.send_finales: Timing(rest=1),
    groups.follow_upgrades: Timing(rest=0.5, at_any_time=True),
    groups.clear_up: Timing(rest=60),
    duels.tell_players: Timing(rest=1, at_any_time=True),
    duels.update_cards: Timing(rest=1, at_any_time=True),
    duels.drop_marks: Timing(rest=3600),
    words.follow_rules: Timing(rest=2, punctual=True, at_any_time=True),
    words.tell_suggesters: Timing(rest=1),
    admin.announce: Timing(rest=0.5),
    admin.take_census: Timing(rest=20, at_any_time=True),
    admin.prune_feedback: Timing(rest=3600),
    admin.wipe_remains: Timing(rest=5, at_any_time=True),
}
