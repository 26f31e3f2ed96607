"""A toy game: type the word that is shown backwards, in two tries."""

from dataclasses import dataclass, replace

from wordgames.engine.alphabets import read_word
from wordgames.engine.game import Game
from wordgames.engine.lexicon import draw
from wordgames.engine.refusals import Refusal


@dataclass(frozen=True)
class Mirror(Game):
    kind = "mirror"

    word: str
    typed: tuple[str, ...] = ()

    size = property(lambda self: len(self.word))
    won = property(lambda self: self.word in self.typed)
    over = property(lambda self: self.won or self.effort == 2)
    effort = property(lambda self: len(self.typed))
    drawn = property(lambda self: self.word)
    solution = property(lambda self: [self.word])

    def play(self, text, lexicon):
        word = read_word(text, lexicon.alphabet)
        return word if isinstance(word, Refusal) else replace(self, typed=(*self.typed, word))

    def state(self):
        return dict(vars(self))

    @classmethod
    def from_state(cls, state):
        return cls(state["word"], tuple(state["typed"]))


def deal(deal):
    return Mirror(draw(deal.lexicon.answers[deal.size], deal.history, deal.random))
