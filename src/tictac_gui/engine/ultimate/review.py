"""Judges the moves of a game of Ultimate, from the last to the first.

Going backwards lets one solver reuse each proof for the position before, and lets each estimate
learn from what really followed.
"""

from collections.abc import Sequence

from ..analysis import DRAW, LOSS, WIN, Analysis, Finding, Judgement, Reviewing
from ..history import Move
from ..rules import Square
from ..thinking import Thinking
from . import coach, facts
from .analysis import analyse, analyse_with, quickest_win, with_best_timing
from .levels import HARD_EFFORT
from .reasons import Consequence, Point, Verdict
from .rules import UltimatePosition
from .solver import Solver

SEARCH_EFFORT = HARD_EFFORT // 5  # for each position
SOLVING_EFFORT = 24 * HARD_EFFORT  # for the whole game
PLAYED_ON = 8  # moves, after one that seems better than a mistake
MISTAKE = 0.2  # of the mover's chance, where the result is not certain
WORTH_A_SUGGESTION = 0.06


def review(moves: Sequence[Move[UltimatePosition]]) -> Reviewing:
    solver = Solver()
    reply = None  # the analysis of the position after the move
    if moves and not moves[-1].after.outcome:
        reply = yield from _analyse(solver, moves[-1].after)
    for number in range(len(moves), 0, -1):
        move = moves[number - 1]
        best = yield from _with_hindsight(solver, move, reply)
        judgement = yield from judge_with_care(solver, number, move, best, reply)
        yield judgement
        reply = judgement.best


def _analyse(solver: Solver, position: UltimatePosition) -> Thinking[Analysis]:
    """One hard proof may take half of what is left, so that an easier one can still follow."""
    return analyse_with(solver, position, SEARCH_EFFORT, (SOLVING_EFFORT - solver.visited) / 2)


def _with_hindsight(
    solver: Solver, move: Move[UltimatePosition], reply: Analysis | None
) -> Thinking[Analysis]:
    """The analysis of the position before a move, given what is known of the one after it."""
    played = worth_of(move, reply)
    if played.proves(WIN):
        return (yield from with_best_timing(solver, move.before, played)) if reply else played
    best = yield from _analyse(solver, move.before)
    if not best.is_certain and (best.move == played.move or played.chance > best.chance):
        return _as_an_estimate(played)
    return best


def _as_an_estimate(analysis: Analysis) -> Analysis:
    """What one move is worth does not prove what its position is."""
    return Analysis(analysis.move, min(max(analysis.chance, 0.01), 0.99), is_certain=False)


def worth_of(move: Move[UltimatePosition], reply: Analysis | None) -> Analysis:
    """A move's chance for its maker, given the best reply. There is none to the last move."""
    if reply is None:
        return Analysis(move.square, WIN if move.after.winner else DRAW, is_certain=True)
    return Analysis(move.square, round(1 - reply.chance, 2), reply.is_certain)


def judge_one(
    move: Move[UltimatePosition], best: Analysis, reply: Analysis | None
) -> Thinking[Judgement]:
    return judge_with_care(Solver(), 1, move, best, reply)


def judge_with_care(
    solver: Solver,
    number: int,
    move: Move[UltimatePosition],
    best: Analysis,
    reply: Analysis | None,
) -> Thinking[Judgement]:
    """Judge a move, but take a second look before calling it a mistake.

    Hindsight sees far along the move that was played, and a glance does not see so far along the
    better one. So that gets as deep a look. And the coach never blames the move that it would give.
    """
    judgement = yield from judge(solver, number, move, best, reply)
    if not judgement.is_mistake:
        return judgement

    hint = yield from analyse(move.before)
    if not best.is_certain:
        best = yield from _second_look(solver, move, worth_of(move, reply), [hint.move, best.move])
        judgement = yield from judge(solver, number, move, best, reply)
    if judgement.is_mistake and hint.move == move.square:
        finding = Finding(move.square, Verdict.TOO_HARD_TO_SEE)
        return judgement._replace(is_mistake=False, was_too_hard_to_see=True, finding=finding)
    return judgement


def _second_look(
    solver: Solver, move: Move[UltimatePosition], played: Analysis, rivals: list[Square]
) -> Thinking[Analysis]:
    """The best move: proved if that can be done, or else the first of these that holds up."""
    if played.is_certain:
        proof = yield from analyse_with(solver, move.before, SEARCH_EFFORT, SOLVING_EFFORT / 2)
        if proof.is_certain:
            return proof
    best = played
    for square in dict.fromkeys(rivals):
        if square != move.square and best.chance - played.chance < MISTAKE:
            rival = Move(move.before, square)
            reply = None if rival.after.outcome else (yield from _played_on(rival.after))
            best = max(best, worth_of(rival, reply), key=lambda worth: worth.chance)
    return best if best.proves(WIN) else _as_an_estimate(best)


def _played_on(position: UltimatePosition) -> Thinking[Analysis]:
    """The analysis of a position, with the hindsight of a few of the coach's moves from it."""
    first = yield from analyse(position)  # as a what-if would have it
    if first.is_certain:
        return first

    solver = Solver()
    solver.visited = SOLVING_EFFORT // 2  # so that this line gets half of what a game does
    line = [Move(position, first.move)]
    while len(line) < PLAYED_ON and not line[-1].after.outcome:
        glance = yield from analyse_with(solver, line[-1].after, SEARCH_EFFORT, solving_effort=0)
        line.append(Move(line[-1].after, glance.move))

    reply = None if line[-1].after.outcome else (yield from _analyse(solver, line[-1].after))
    for move in reversed(line[1:]):
        reply = yield from _with_hindsight(solver, move, reply)
    return (yield from _with_hindsight(solver, line[0], reply))


def judge(
    solver: Solver,
    number: int,
    move: Move[UltimatePosition],
    best: Analysis,
    reply: Analysis | None,
) -> Thinking[Judgement]:
    """Compare a move with the best one, which is never itself a mistake."""
    played = worth_of(move, reply)
    if best.move == played.move and not best.is_certain:
        best = played  # which has looked further
    elif best.is_certain and (best.move == played.move or played.chance > best.chance):
        played = best._replace(move=played.move)  # a proof outranks an estimate
    cost = round(best.chance - played.chance, 2)
    is_mistake = cost > 0 if best.is_certain and played.is_certain else cost >= MISTAKE
    # A win in one move is what anyone can see, so it is spoken of even if it changes no result.
    their_wins = facts.game_winning_moves(move.after)
    loses_sooner = bool(their_wins) and not facts.game_winning_moves(move.before.play(best.move))
    wins_later = not move.after.winner and bool(move.before.play(best.move).winner)

    suggestion = None
    if is_mistake or cost >= WORTH_A_SUGGESTION or loses_sooner or wins_later:
        suggestion = yield from coach.explain(solver, move.before, best, effort=SEARCH_EFFORT // 4)
        if suggestion.reason is Point.AS_GOOD_AS_OTHERS:
            suggestion = suggestion._replace(reason=Point.LOOKS_BETTER)
    if is_mistake:
        finding = yield from _fault(solver, move, best, played, reply)
    elif loses_sooner:
        finding = Finding(move.square, Verdict.ALLOWED_WIN, moves=1)
    elif wins_later:
        finding = Finding(move.square, Verdict.SLOWER_WIN)
    else:
        finding = Finding(move.square, _verdict(move, played, has_suggestion=bool(suggestion)))
    if their_wins:
        finding = _with_their_win(finding, move.after, their_wins[0])
    return Judgement(
        number, move, best.chance, played.chance, is_mistake, finding, suggestion, best
    )


def _with_their_win(finding: Finding, position: UltimatePosition, square: Square) -> Finding:
    """Mark the line that wins the game at once, and say so unless the finding does already."""
    line = facts.line_through(position, square, position.turn)
    asides = () if finding.reason is Verdict.ALLOWED_WIN else (Consequence.WIN_AT_ONCE,)
    return finding._replace(lines=line, owner=position.turn, asides=asides)


def _verdict(move: Move[UltimatePosition], played: Analysis, has_suggestion: bool) -> Verdict:
    if move.after.outcome or move.after.is_dead:
        return Verdict.WON if move.after.winner else Verdict.DREW
    if has_suggestion:
        return Verdict.NOT_THE_BEST
    if played.proves(WIN):
        return Verdict.KEPT_WIN
    return Verdict.ALREADY_LOST if played.proves(LOSS) else Verdict.GOOD


def _fault(
    solver: Solver,
    move: Move[UltimatePosition],
    best: Analysis,
    played: Analysis,
    reply: Analysis | None,
) -> Thinking[Finding]:
    """One concrete cause of a mistake, and what comes of it."""
    consequence = Consequence.SEEMS_COSTLY
    if played.is_certain:
        consequence = Consequence.NOW_LOST if played.chance == LOSS else Consequence.NOW_DRAWN
    if best.proves(WIN) and played.is_certain:
        win = yield from quickest_win(solver, move.before)
        return Finding(move.square, Verdict.MISSED_WIN, asides=(consequence,), moves=win.moves)
    if played.proves(LOSS):
        win = yield from quickest_win(solver, move.after)
        if win.square:
            return Finding(move.square, Verdict.ALLOWED_WIN, moves=win.moves)
    return _plain_cause(move, best, reply)._replace(asides=(consequence,))


def _plain_cause(move: Move[UltimatePosition], best: Analysis, reply: Analysis | None) -> Finding:
    """The first thing that the move does wrong, and that the better one does not."""
    before = move.before
    square = move.square
    them = move.side.other
    if facts.gives_free_move(before, square) and not facts.gives_free_move(before, best.move):
        return Finding(square, Verdict.GAVE_FREE_MOVE)
    if reply and move.after.sent_to and facts.wins_board(move.after, reply.move):
        line = facts.line_through(move.after, reply.move, them)
        return Finding(square, Verdict.HANDED_OVER_BOARD, line, them)
    if facts.wins_board(before, best.move) and not facts.wins_board(before, square):
        line = facts.line_through(before, best.move, move.side)
        return Finding(square, Verdict.MISSED_BOARD, line, move.side)
    unblocked = facts.line_through(move.after, best.move, them)
    if unblocked and best.move in move.after._replace(sent_to=None).legal_moves:
        return Finding(square, Verdict.MISSED_BLOCK, unblocked, them)
    return Finding(square, Verdict.ALLOWED_STRONG_REPLY)
