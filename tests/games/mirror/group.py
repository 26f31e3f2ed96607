from wordgames.views.games.view import GroupView, seated


class SharedMirror(GroupView):
    def board(self, round_, game, lexicon, command):
        return game.word[::-1], []

    def result(self, round_, game, lexicon, verdict):
        return verdict or f"The last word was {seated(round_, round_.authors[-1])}'s."


VIEW = SharedMirror()
