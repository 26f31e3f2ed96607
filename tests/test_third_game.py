"""A new kind of game takes an engine, a view and a line in each of their lists."""

from dataclasses import dataclass, replace
from typing import ClassVar

import pytest

from tests.support.chat import labels, shared, table
from wordgames.delivery.replies import View
from wordgames.engine.alphabets import read_word
from wordgames.engine.games import KINDS, Kind, UnknownKindError, restore
from wordgames.engine.lexicon import draw
from wordgames.engine.refusals import Refusal
from wordgames.views.game import GameView
from wordgames.views.games import VIEWS, view_of


@dataclass(frozen=True)
class Mirror:
    """Type the word that is shown backwards, in two tries."""

    kind: ClassVar[str] = "mirror"

    drawn: str
    tries: tuple[str, ...] = ()

    size = property(lambda self: len(self.drawn))
    won = property(lambda self: self.drawn in self.tries)
    over = property(lambda self: self.won or self.effort == 2)
    effort = property(lambda self: len(self.tries))

    def play(self, text, lexicon):
        word = read_word(text, lexicon.alphabet)
        return word if isinstance(word, Refusal) else replace(self, tries=(*self.tries, word))

    def state(self):
        return dict(vars(self))


class MirrorView(GameView):
    icon = "🪞"

    def name(self):
        return "Mirror"

    def pitch(self):
        return "Read the word backwards"

    def rules(self, high_contrast):
        return "Mirror has two tries."

    def dimensions(self, size):
        return f"{size} long"

    def board(self, frame, game, note):
        return View(f"{frame.heading}\n{game.drawn[::-1]}", [frame.exits])

    def result(self, frame, game, verdict):
        return f"It was {game.drawn}. {verdict}"

    def shared(self, title, game, high_contrast):
        return title


MIRROR = Kind(
    deal=lambda deal: Mirror(draw(deal.lexicon.answers[deal.size], deal.history, deal.random)),
    from_state=lambda state: Mirror(state["drawn"], tuple(state["tries"])),
)


async def test_a_toy_game_is_played_through_to_its_points_and_statistics(world, monkeypatch):
    monkeypatch.setitem(KINDS, Mirror.kind, MIRROR)
    monkeypatch.setitem(VIEWS, Mirror.kind, MirrorView())
    await world.restart()
    player = world.player("Ann")
    assert "Mirror has two tries" in (await player.say("/help")).text
    await player.say("/start")
    await player.press("Mirror")
    await player.press("Hard")
    answer = player.last.text.split()[-1][::-1]
    await player.say("/wordle 4")
    assert "Resume: Mirror" in labels(await player.say("/start"))
    await player.press("Resume: Mirror")
    assert "letters only" in (await player.say("12")).text
    assert "for Fillword" in (await player.say("/hint")).text
    await player.say("/mirror")
    await player.say("wrong")
    result = await player.say(answer)
    assert result.text == f"It was {answer}. +50 points"
    assert "Mirror · 6 long" in shared(result)["text"]
    await player.say("/mirror easy")
    await player.give_up()
    assert table(await player.say("/top")) == ["1. Ann — 50"]
    await player.say("/stats")
    assert any("Mirror\nPlayed 2 · won 1" in message.text for message in player.user.messages[-2:])


def test_an_unknown_kind_is_an_error():
    for use in (lambda: restore("mirror", {}), lambda: view_of("mirror")):
        with pytest.raises(UnknownKindError, match="mirror"):
            use()
