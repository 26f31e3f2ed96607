from tests.support.duels import duel, news, play, ranking, tell
from tests.support.world import jobs_by_hand


@jobs_by_hand
async def test_a_name_hidden_in_the_app_leaves_a_duels_messages(world, api):
    ann, bob = world.player("Ann"), world.player("Bob")
    await play(bob, await duel(ann), "plant")
    await tell(world)
    await api(bob, "settings", {"anonymous": True})
    await tell(world)
    assert [ranking(it) for it in news(ann)] == [["1. Anonymous — 1/6"]]
