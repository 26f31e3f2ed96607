"""Updates of any shape. One that stopped the poller would come back at every start."""

from copy import deepcopy
from random import Random

from tests.support.chat import on_postgres, rows, wordle
from tests.support.groups import Club, to_bot

ODD = [None, True, -1, 0, 2**63, 1.5, "", "/", "\x00", "\ud83d", [], [[]], [[7]], {}, {"id": []}]


def places(value):
    """Every container in it, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@on_postgres
async def test_no_field_of_any_update_can_stop_the_bot(troubled):
    world, random = troubled, Random(1)
    club, player, bystander = Club(world), world.player(), world.player()
    ann, bob, _ = club
    board, own = await club.wordle(ann), await wordle(player, "plant")
    genuine = [
        club.group.send(bob.user, "crane", reply_to=board),
        club.group.send(club.group.anonymous_admin, to_bot("/settings")),
        club.group.leave(bob.user),
        ann.user.tap(board, "gc:1:1"),
        player.user.send("crane"),
        player.user.tap(own, "go:top:"),
        player.user.unblock(),
    ]
    for update in genuine * 25:
        spoilt = deepcopy({name: value for name, value in update.items() if name != "update_id"})
        container, key = random.choice(list(places(spoilt)))
        container[key] = deepcopy(random.choice(ODD))
        world.telegram.push(spoilt)
    await world.settle()
    await wordle(bystander, "plant")
    assert len(rows(await bystander.say("crane"))) == 1
