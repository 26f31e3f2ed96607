from wordgames.web.api.games import AppView


class AppMirror(AppView):
    def board(self, round_, game, alphabet):
        return {"backwards": game.word[::-1]}

    def progress(self, game):
        return {"done": game.effort, "of": 2, "text": ""}

    def verdict(self, game):
        return "Read!" if game.won else "Not read"

    def figures(self, game):
        return []


VIEW = AppMirror()
