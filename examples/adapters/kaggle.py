"""For Kaggle's `agent(observation)`, which answers with a square from 0 to 8."""

FUNCTION = "agent"
NUMBERS = {" ": 0, "X": 1, "O": 2}


class Observation(dict):
    """It can be read as `observation.board`, and as `observation["board"]`."""

    def __init__(self, board, mark):
        super().__init__(board=board, mark=mark)
        self.board = board
        self.mark = mark

    def __repr__(self):
        return f"Observation({self.board}, {self.mark})"


def call(function, position):
    board = [NUMBERS[letter] for row in position.rows for letter in row]
    return divmod(function(Observation(board, NUMBERS[position.turn.name])), 3)
