"""Turns that a test takes by itself, with no update."""

from wordgames.engine.game import Guess
from wordgames.model.messages import Address
from wordgames.services.play import playing
from wordgames.services.play.turn import Visitor, arrive, look


async def begin(db, now, dictionaries, player_id, name, language):
    turn = await look(db, now, dictionaries, Address(player_id), Visitor(player_id, name, language))
    arrive(turn, name)
    return turn


async def type_word(turn, round_, word):
    return await playing.make(turn, round_, Guess(word))
