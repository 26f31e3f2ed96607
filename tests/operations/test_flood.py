from wordgames.delivery.incoming.flood import BURST, QUIET_SECONDS, Admission, FloodLimit

START = 1_000_000


def judge(limit, moments, *, delay=0, tap=False, player=1):
    return [limit.judge(player, at + delay, None if tap else at, tap=tap) for at in moments]


def test_fast_human_play_is_never_a_flood():
    limit = FloodLimit(START)
    assert set(judge(limit, [START + n // 2 for n in range(2000)])) == {Admission.PASS}
    assert set(judge(limit, [START + n / 10 for n in range(10_000)], tap=True, player=2)) == {Admission.PASS}


def test_a_flood_is_warned_of_once_and_ends_with_a_pause():
    limit = FloodLimit(START)
    admissions = judge(limit, [START + n // 200 for n in range(4000)])
    assert admissions == [Admission.PASS] * int(BURST) + [Admission.WARN] + [Admission.DROP] * (
        3999 - int(BURST)
    )
    assert judge(limit, [START + 19 + QUIET_SECONDS]) == [Admission.PASS]


def test_a_flood_of_taps_is_stopped_too():
    admissions = judge(FloodLimit(START), [START] * 1000, tap=True)
    assert (admissions.count(Admission.WARN), admissions[-1]) == (1, Admission.DROP)


def test_messages_that_were_held_up_are_no_flood():
    limit = FloodLimit(START)
    assert set(judge(limit, [START] * 1000, delay=60)) == {Admission.PASS}
    limit.outage(START + 102)
    assert set(judge(limit, [START + 100] * 1000, delay=3)) == {Admission.PASS}
