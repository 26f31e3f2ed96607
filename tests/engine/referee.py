"""Judges a Fillword by the rules alone. It imports nothing from the engine, so it cannot share its faults."""

SIDES = {16: 4, 25: 5, 36: 6}
LENGTHS = {4: {4, 5, 6}, 5: {4, 5, 6, 7}, 6: {4, 5, 6, 7, 8}}


def faults(letters, paths, words, blocked=()):
    """The names of the rules that a grid breaks."""
    side = SIDES[len(letters)]
    board = {complex(*divmod(index, side)): letter for index, letter in enumerate(letters)}
    snakes = [[complex(*divmod(index, side)) for index in path] for path in paths]
    hidden = ["".join(board[point] for point in snake) for snake in snakes]
    rules = {
        "cover": sorted(index for path in paths for index in path) == list(range(side * side)),
        "sides": all(abs(snake[i] - snake[i - 1]) == 1 for snake in snakes for i in range(1, len(snake))),
        "length": all(len(word) in LENGTHS[side] for word in hidden),
        "bend": all(
            len({p.real for p in snake}) > 1 and len({p.imag for p in snake}) > 1 for snake in snakes
        ),
        "row": side < 6 or not any(map(reads_easily, snakes)),
        "listed": all(word in words for word in hidden),
        "one path": all(count_paths(board, word) == 1 for word in hidden),
        "start": not any(a.startswith(b) for i, a in enumerate(hidden) for b in hidden[:i] + hidden[i + 1 :]),
        "blocked": not any(
            count_paths(board, word) for word in blocked if len(word) >= 3 and set(letters).issuperset(word)
        ),
    }
    return {rule for rule, kept in rules.items() if not kept}


def reads_easily(snake):
    def along_a_row(start, letters):
        return snake[start : start + letters] == [snake[start] + step * 1j for step in range(letters)]

    return along_a_row(0, 3) or any(along_a_row(start, 4) for start in range(len(snake)))


def decoys(letters, paths, words):
    """Those of the words that can be traced but are not hidden."""
    board = {complex(*divmod(index, SIDES[len(letters)])): letter for index, letter in enumerate(letters)}
    hidden = {"".join(letters[index] for index in path) for path in paths}
    return {
        word for word in set(words) - hidden if set(letters).issuperset(word) and count_paths(board, word)
    }


def count_paths(board, word):
    walks = [[point] for point in board if board[point] == word[0]]
    for letter in word[1:]:
        walks = [
            [*walk, walk[-1] + step]
            for walk in walks
            for step in (1, -1, 1j, -1j)
            if board.get(walk[-1] + step) == letter and walk[-1] + step not in walk
        ]
    return len(walks)
