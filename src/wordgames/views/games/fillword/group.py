"""A Fillword as a hunt: everyone looks for words in one grid."""

from collections import Counter
from html import escape

from wordgames.engine.fillword import Fillword
from wordgames.engine.lexicon import Lexicon
from wordgames.i18n import _
from wordgames.model.play.rounds import Round
from wordgames.views import text
from wordgames.views.games.fillword.private import blanks, controls, extras, grid
from wordgames.views.games.view import Drawing, GroupView, seated


class HuntView(GroupView[Fillword]):
    def board(self, round_: Round, game: Fillword, lexicon: Lexicon, command: str) -> Drawing:
        words = [
            f"✅ <b>{lexicon.shown(game.spell(path))}</b> — {seated(round_, seat)}"
            for path, seat in zip(game.found, round_.authors, strict=True)
        ]
        words += [f"<code>{blanks(game, path)}</code> ({len(path)})" for path in game.hidden]
        cells = grid(round_.id, game)
        if round_.ended:
            return text.lines(*words), cells
        rules = _("Words bend up, down, left and right. Each letter earns its finder a point.")
        how = _("👇 Tap a word's letters in order, or reply to this message with the word.")
        theme = _("Theme: <b>{title}</b>").format(title=escape(game.theme)) if game.theme else ""
        moves, hint = controls(round_.id, game)
        body = text.paragraphs(f"<i>{rules}</i>", text.lines(theme, *words, extras(game, lexicon)), how)
        return body, [*cells, moves, [hint]]

    def result(self, round_: Round, game: Fillword, lexicon: Lexicon, verdict: str) -> str:
        totals: Counter[int] = Counter()
        for seat, path in zip(round_.authors, game.found, strict=True):
            totals[seat] += len(path)
        points = (f"{seated(round_, seat)}: <b>+{text.points(it)}</b>" for seat, it in totals.most_common())
        outcome = _("🎉 Every word is found!") if game.won else _("This is where the words lay.")
        return text.lines(verdict, outcome, *points)


VIEW = HuntView()
