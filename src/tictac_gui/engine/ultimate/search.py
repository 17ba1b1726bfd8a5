"""Looking ahead in Ultimate: an alpha-beta search that goes deeper while its effort lasts."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from ..thinking import Thinking
from .effort import PAUSE_EVERY, OutOfEffort
from .nodes import WINS_THE_GAME, Candidate, Node, after, ranked_moves
from .small import has_room_for_line

# A win is worth WINS_THE_GAME less the moves until then, so that a sooner one is better.
PROVED = WINS_THE_GAME - 100
INFINITY = 2 * WINS_THE_GAME

# These were tuned by matches. They are in the unit of `evaluation.value_of`.
FAR_BEHIND = 32  # for each move of depth: a move that looks so much too poor is not tried
FAR_AHEAD = 50  # for each move of depth: a move that looks so much too good is not checked
A_MOVE_LESS_DEEP = 150  # for each so much that a move looks worse than the first
FORCED = 80  # a move that looks so much better than the next is as good as forced


class Choice(NamedTuple):
    move: Candidate
    value: int  # for the side on turn


# What is known of a position: how deeply it was searched, the least and the most that its value
# can be, and its best move. A plain tuple, for speed.
_Known = tuple[float, int, int, Candidate]


class Search:
    def __init__(self, node: Node, effort: int, luck: int = 0, rng: Random | None = None) -> None:
        """Prepare to visit `effort` positions. Each first move gains up to `luck` by chance."""
        self._root = node
        self._effort = effort
        self._visited = 0
        self._known: dict[int, _Known] = {}
        self._moves = ranked_moves(node)
        self._luck = {move: round(luck * rng.random()) if rng else 0 for move in self._moves}
        glances = [Choice(move, _glance(move) + self._luck[move]) for move in self._moves]
        self._best = max(glances, key=lambda choice: choice.value)

    def choose(self) -> Thinking[Choice]:
        """Search one move deeper each time, until the effort is spent or the end is certain."""
        with suppress(OutOfEffort):
            for depth in range(2, 82):
                # With little effort left, another round would not get through its first move.
                if abs(self._best.value) > PROVED or self._visited >= 0.75 * self._effort:
                    break
                yield from self._search_first_moves(depth)
        return self._best

    def _search_first_moves(self, depth: int) -> Thinking[None]:
        """Try the best so far first. Then a round that is cut short still improves on the last."""
        moves = self._moves
        moves.sort(key=lambda move: move != self._best.move)
        best = -INFINITY  # with its luck
        choice = self._best  # until the first move has been searched
        for rank, move in enumerate(moves):
            luck = self._luck[move]
            child = after(self._root, move)
            doubt = _doubt(rank, _glance(moves[0]) - _glance(move))
            value = yield from self._try(child, rank, doubt, depth, best - luck, INFINITY, ply=0)
            if value + luck > best:
                best = value + luck
                choice = Choice(move, value)
            self._best = choice
            # Until every move has been seen to lose, one that is still untried is a better hope.
            if choice.value < -PROVED and rank + 1 < len(moves):
                self._best = Choice(moves[rank + 1], _glance(moves[rank + 1]))

    def _search(self, node: Node, depth: float, alpha: int, beta: int, ply: int) -> Thinking[int]:
        """The value of `node` for the side on turn, looking about `depth` moves ahead.

        The caller can already get `alpha` elsewhere, and its rival can hold it to `beta`. So only
        a value between the two is exact. One of `alpha` or less is the most that the node is
        worth, and one of `beta` or more is the least. `ply` counts the moves from the root.

        A shortcut that guesses always returns a value at a glance. So a value beyond PROVED is a
        true win or loss.
        """
        self._visited += 1
        if self._visited > self._effort:
            raise OutOfEffort
        if self._visited % PAUSE_EVERY == 0:
            yield

        # A side that has no line of boards left gets a draw at best, which is worth 0.
        (_, totals, _, not_for_me), (_, _, _, not_for_them), sent_to = node
        i_can_win = has_room_for_line(not_for_me)
        they_can_win = has_room_for_line(not_for_them)
        if (not i_can_win and (alpha >= 0 or not they_can_win)) or (not they_can_win and beta <= 0):
            return 0

        # At the last move, a glance is all that there is. One that reaches beta is enough.
        if depth <= 1:
            value, _, _, _ = ranked_moves(node, good_enough=beta)[0]
            return value - ply if value == WINS_THE_GAME else value

        # Many orders of moves lead to one position. The totals are long enough to name it.
        key = totals + sent_to
        favourite = None
        if key in self._known:
            known_depth, least, most, favourite = self._known[key]
            if known_depth >= depth and (least >= beta or least == most):
                return least
            if known_depth >= depth and most <= alpha:
                return most

        # A move that looks far better than it needs to be will hardly fall short in so few moves.
        far_ahead = beta + round(FAR_AHEAD * (depth - 1))
        moves = ranked_moves(node, good_enough=far_ahead)
        first_glance, _, _, _ = moves[0]
        if first_glance == WINS_THE_GAME:
            return WINS_THE_GAME - ply
        if first_glance >= far_ahead:
            return first_glance

        # A forced move costs the players little thought, so it counts as only half a move.
        is_forced = len(moves) == 1 or first_glance - _glance(moves[1]) > FORCED
        reach = depth + 0.5 if is_forced else depth

        # The sooner the best move is tried, the more of the others can be cut off.
        if favourite in moves:
            moves.remove(favourite)
            moves.insert(0, favourite)

        best = -INFINITY
        best_move = moves[0]
        floor = alpha
        for rank, move in enumerate(moves):
            glance, _, _, _ = move
            if rank and glance + FAR_BEHIND * reach <= floor:  # and the rest look worse still
                best = max(best, glance)
                break
            doubt = _doubt(rank, first_glance - glance)
            value = yield from self._try(after(node, move), rank, doubt, reach, floor, beta, ply)
            if value > best:
                best = value
                if value > floor:
                    floor = value
                    best_move = move
                    if value >= beta:  # the rival will not let the game come here
                        break

        least = best if best > alpha else -INFINITY
        most = best if best < beta else INFINITY
        self._known[key] = depth, least, most, best_move
        return best

    def _try(
        self, child: Node, rank: int, doubt: float, depth: float, alpha: int, beta: int, ply: int
    ) -> Thinking[int]:
        """The value of the move that leads to `child`, by the same contract as `_search`.

        Any move but the first is probably no better than alpha. Asking only that, and less deeply
        by `doubt`, is cheap. It is searched in full if it surprises.
        """
        if rank:
            asking = self._search(child, depth - 1 - doubt, -alpha - 1, -alpha, ply + 1)
            value = -(yield from asking)
            if value <= alpha:
                return value
        return -(yield from self._search(child, depth - 1, -beta, -alpha, ply + 1))


def _glance(move: Candidate) -> int:
    value, _, _, _ = move
    return value


def _doubt(rank: int, behind: int) -> float:
    """How many moves less deeply to look at a move that comes late, or looks so much worse."""
    lateness = 1 if rank > 1 else 0
    return lateness + behind / A_MOVE_LESS_DEEP if behind > 0 else lateness
