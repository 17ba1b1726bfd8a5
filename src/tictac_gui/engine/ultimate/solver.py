"""Proofs about Ultimate's endgames. It guesses nothing, so what it says is never wrong."""

from functools import cache

from ..analysis import DRAW, LOSS, WIN
from ..classic.bits import LINE_BITS
from ..thinking import Thinking
from .effort import PAUSE_EVERY, OutOfEffort
from .nodes import WINS_THE_GAME, Candidate, Node, after, ranked_moves
from .small import has_room_for_line

_WORTH_KEEPING = 3  # positions. A proof that took fewer is quicker to find again than to store.
_MOST_PROOFS = 200_000  # about 40 MB


class Solver:
    """Finds a position's exact result. It remembers its proofs, so use one for a whole game.

    Every method raises OutOfEffort once the positions that `allow` gave it are used up.
    """

    def __init__(self) -> None:
        self.visited = 0
        self._limit = 0.0
        self._proofs: dict[tuple[float, ...], bool] = {}

    def allow(self, positions: float) -> None:
        self._limit = self.visited + positions

    def solve(
        self, node: Node, favourite: Candidate, looks_good: bool
    ) -> Thinking[tuple[Candidate, float]]:
        """A best move, and what it leads to. A good `favourite` and a right guess save time."""
        moves = ranked_moves(node)
        moves.sort(key=lambda move: move != favourite)
        if looks_good and (winning := (yield from self._first_to_force(WIN, node, moves))):
            return winning, WIN
        drawing = yield from self._first_to_force(DRAW, node, moves)
        if not drawing:
            return moves[0], LOSS
        if not looks_good and (winning := (yield from self._first_to_force(WIN, node, moves))):
            return winning, WIN
        return drawing, DRAW

    def can_force(self, wanted: float, node: Node) -> Thinking[bool]:
        """Whether the side on turn can be sure of a WIN, or of at least a DRAW."""
        self.visited += 1
        if self.visited % PAUSE_EVERY == 0:
            yield from self._pause()

        # A side that has no line of boards left cannot win, however long the game goes on.
        (mine, _, _, not_for_me), (_, _, _, not_for_them), sent_to = node
        if wanted == WIN and not has_room_for_line(not_for_me):
            return False
        if wanted == DRAW and not has_room_for_line(not_for_them):
            return True

        question = (wanted, sent_to, *mine)
        answer = self._proofs.get(question)
        if answer is None:
            visited_before = self.visited
            answer = (yield from self._first_to_force(wanted, node, ranked_moves(node))) is not None
            if self.visited - visited_before >= _WORTH_KEEPING and len(self._proofs) < _MOST_PROOFS:
                self._proofs[question] = answer
        return answer

    def _first_to_force(
        self, wanted: float, node: Node, moves: list[Candidate]
    ) -> Thinking[Candidate | None]:
        # I have a win if they cannot even draw, and a draw if they cannot win.
        theirs = DRAW if wanted == WIN else WIN
        for move in moves:
            value, _, _, _ = move
            if value == WINS_THE_GAME or not (yield from self.can_force(theirs, after(node, move))):
                return move
        return None

    def quickest_win(self, node: Node, most: int) -> Thinking[tuple[Candidate, int] | None]:
        """The first move of the shortest forced win, and how many its maker needs, up to `most`."""
        for moves in range(1, most + 1):
            if move := (yield from self._win_within(moves, node)):
                return move, moves
        return None

    def _win_within(self, moves: int, node: Node) -> Thinking[Candidate | None]:
        self.visited += 1
        if self.visited % PAUSE_EVERY == 0:
            yield from self._pause()
        (_, _, my_boards, not_for_me), _, _ = node
        if _boards_needed(my_boards, not_for_me) > moves:  # each takes at least one move
            return None
        for move in ranked_moves(node):
            value, _, _, _ = move
            if value == WINS_THE_GAME:
                return move
            if moves > 1 and (yield from self._loses_within(moves - 1, after(node, move))):
                return move
        return None

    def _loses_within(self, moves: int, node: Node) -> Thinking[bool]:
        """Whether every move of the side on turn lets the other win in so many."""
        replies = ranked_moves(node)
        for reply in replies:
            value, _, _, _ = reply
            if value == WINS_THE_GAME:
                return False
            if not (yield from self._win_within(moves, after(node, reply))):
                return False
        return bool(replies)  # with none, it is a draw

    def _pause(self) -> Thinking[None]:
        if self.visited > self._limit:
            raise OutOfEffort
        yield


@cache
def _boards_needed(won: int, out_of_reach: int) -> float:
    """The fewest boards that a side has yet to win for a line."""
    lacking = [(line & ~won).bit_count() for line in LINE_BITS if not line & out_of_reach]
    return min(lacking, default=float("inf"))
