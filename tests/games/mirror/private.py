from wordgames.views.games.view import GameView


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
        return f"{frame.heading}\n{game.word[::-1]}", [frame.exits]

    def result(self, frame, game, verdict):
        return f"It was {game.word}. {verdict}"

    def shared(self, title, game, high_contrast):
        return title


VIEW = MirrorView()
