"""Work that no update asks for. Every replica offers to do it."""

from wordgames.jobs import reminding, tidying

# Each job, and the seconds that it rests between two runs.
JOBS = {
    reminding.remind: 0.5,
    tidying.measure: 1,
    tidying.prune: 10,
    tidying.close_dailies: 10,
}
