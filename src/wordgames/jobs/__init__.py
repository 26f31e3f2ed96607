"""Work that no update asks for. Every replica offers to do it."""

from wordgames.jobs import admin, daily, duels, finales, groups, tidying, words

# Each job, and the seconds that it rests between two runs.
JOBS = {
    daily.remind: 0.5,
    tidying.measure: 1,
    tidying.prune: 10,
    tidying.close_dailies: 10,
    groups.update_cards: 1,
    groups.post_cards: 1,
    finales.close_weeks: 1,
    finales.send_finales: 1,
    groups.follow_upgrades: 0.5,
    groups.clear_up: 60,
    duels.tell_players: 1,
    duels.update_cards: 1,
    duels.drop_marks: 3600,
    words.follow_rules: 2,
    words.tell_suggesters: 1,
    admin.announce: 0.5,
    admin.take_census: 20,
    admin.prune_feedback: 3600,
    admin.wipe_remains: 5,
}

# While the bot is idle, these take turns at one statement a second, and all the others at a second one.
PUNCTUAL = {daily.remind, words.follow_rules}

# No update that is still waiting could make these do harm. All others wait for an outage's backlog.
AT_ANY_TIME = {
    tidying.measure,
    groups.update_cards,
    groups.follow_upgrades,
    duels.tell_players,
    duels.update_cards,
    words.follow_rules,
    admin.take_census,
    admin.wipe_remains,
}
