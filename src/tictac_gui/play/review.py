"""A game under review: the move in view, and any other moves that are being tried from there.

The tried moves are called a what-if. The game itself never changes.
"""

from typing import Any

from ..engine.analysis import Judgement, turning_point
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, Side, Square
from ..engine.thinking import Thinking, advance, at_once
from .people import Who
from .results import Result
from .verdicts import verdicts_on


class Review:
    """The study of one game: the move in view, its verdict, and any what-if.

    After any call, `think` until it says that there is no more.
    Each way of moving about drops what was being thought of for the position before.
    """

    def __init__(self, result: Result) -> None:
        self.result = result
        self.verdicts = verdicts_on(result)
        self.moves = self.verdicts.moves
        self._game = History(result.game.start(result.opener), self.moves)
        self._chosen: int | None = None  # the move in view, once the player has gone to one
        self.what_if: History[Any] | None = None
        self.is_looking_ahead = False  # for the coach's next move in the what-if
        self._looking_ahead = at_once(None)
        self._judging = at_once(None)

    # What is in view.

    @property
    def number(self) -> int:
        """The number of the game's move in view, from 1, or 0 for the empty board.

        Until the player goes to one, it is the turning point.
        """
        if self._chosen is not None:
            return self._chosen
        turn = self.turning_point()
        return turn.number if turn else len(self.moves)

    @property
    def history(self) -> History[Any]:
        """The game as far as the move in view, or else the what-if."""
        return self.what_if or self._game.seek(self.number)

    @property
    def position(self) -> AnyPosition:
        position: AnyPosition = self.history.position
        return position

    @property
    def move(self) -> Move[Any] | None:
        played = self.history.played
        return played[-1] if played else None

    @property
    def judgement(self) -> Judgement | None:
        """The judgement of the move in view, or None while it has not been reached."""
        return self.verdicts.known(self.move) if self.move else None

    @property
    def branch_number(self) -> int:
        """How many of the game's moves come before the what-if."""
        return int(self.history.start.marks)

    @property
    def can_step_on(self) -> bool:
        return self.history.cursor < len(self.history.moves)

    def player(self, side: Side) -> Who:
        return self.result.players[side.value]

    def to_play_from(self) -> History[Any]:
        """The game up to the what-if's position; or to just before its own move, to try another."""
        if self.what_if:
            return self._game.seek(self.branch_number).then(*self.what_if.played)
        return self._game.seek(max(self.number - 1, 0)).then()

    # What has been found.

    def think(self) -> bool:
        """Work for a millisecond or so, on what is in view first. Return whether there is more."""
        return advance(self._judging) or advance(self._looking_ahead) or self.verdicts.think()

    def chances_of_x(self) -> dict[int, float]:
        """X's chance after so many moves, where that is known."""
        chances = {}
        for number, judgement in self.verdicts.judgements.items():
            is_x = judgement.move.side is Side.X
            before, after = judgement.chance_before, judgement.chance_after
            chances[number] = after if is_x else 1 - after
            chances.setdefault(number - 1, before if is_x else 1 - before)
        return chances

    def turning_point(self) -> Judgement | None:
        """The loser's last mistake, or None while it has not been found."""
        winner = self.moves[-1].after.winner if self.moves else None
        found = turning_point(list(self.verdicts.judgements.values()), winner)
        return found if found and (found.is_mistake or self.verdicts.is_whole) else None

    def moves_that_mattered(self) -> list[Judgement]:
        """Every mistake and plain fault, and the turning point, in the order of play."""
        turn = self.turning_point()
        found = [each for each in self.verdicts.judgements.values() if each.matters or each is turn]
        return sorted(found, key=lambda judgement: judgement.number)

    # Moving about.

    def go_to(self, number: int) -> None:
        """Show that move of the game, and leave any what-if."""
        self._chosen = min(max(number, 0), len(self.moves))
        self._show_what_if(None)

    def step(self, distance: int) -> None:
        """Go on or back. Going back from the first move of a what-if leaves it."""
        if not self.what_if:
            self.go_to(self.number + distance)
        elif self.what_if.cursor + distance > 0:
            self.what_if = self.what_if.seek(self.what_if.cursor + distance)
            self._judge_the_move_in_view()
        else:
            self.back_to_game()

    def go_to_next_that_mattered(self, direction: int) -> None:
        """Go to the nearest later one, or with -1 to the nearest earlier one."""
        numbers = [judgement.number for judgement in self.moves_that_mattered()]
        ahead = [number for number in numbers if (number - self.number) * direction > 0]
        self.go_to(min(ahead, key=lambda number: abs(number - self.number), default=self.number))

    def back_to_game(self) -> None:
        self.go_to(self.number)

    # Trying moves.

    def position_for(self, square: Square) -> AnyPosition:
        """The position that a move there would be made from.

        It is the one in view. But where a better move is marked, that square is tried in place of
        the move in view, and so is any other that could be played only in its place.
        """
        judgement = self.judgement
        if self.what_if or not (judgement and judgement.suggestion):
            return self.position
        before: AnyPosition = judgement.move.before
        is_only_there = square in before.legal_moves and square not in self.position.legal_moves
        is_another = square != judgement.move.square
        if square == judgement.suggestion.square or (is_only_there and is_another):
            return before
        return self.position

    def try_move(self, square: Square) -> None:
        """Start a what-if with that move, or go on with one. Raises IllegalMove."""
        move = Move(self.position_for(square), square)
        self._show_what_if((self.what_if or History(move.before)).then(move))

    def play_best_move(self) -> None:
        self._look_ahead(self._play_best_move(self.position))

    def show_what_happens(self) -> None:
        """Make a what-if of the coach's moves for both sides, with the first of them in view."""
        self._look_ahead(self._find_what_happens(self.position))

    def _look_ahead(self, work: Thinking[None]) -> None:
        if not self.position.outcome:
            self._chosen = self.number
            self.is_looking_ahead = True
            self._looking_ahead = work

    def _play_best_move(self, position: AnyPosition) -> Thinking[None]:
        analysis = yield from self.verdicts.analyse(position)
        self.is_looking_ahead = False
        if self.position == position:
            self.what_if = (self.what_if or History(position)).then(Move(position, analysis.move))
            self._judge_the_move_in_view()
        yield

    def _find_what_happens(self, position: AnyPosition) -> Thinking[None]:
        moves: tuple[Move[Any], ...] = ()
        for move in self.verdicts.best_play(position):
            if move:
                moves = (*moves, move)
                self.what_if = History(position, moves, self.what_if.cursor if self.what_if else 1)
                self._judge_the_move_in_view()
            yield
        self.is_looking_ahead = False

    def _show_what_if(self, what_if: History[Any] | None) -> None:
        self._chosen = self.number
        self.what_if = what_if
        self.is_looking_ahead = False
        self._looking_ahead = at_once(None)
        self._judge_the_move_in_view()

    def _judge_the_move_in_view(self) -> None:
        self._judging = self._judge(self.move if self.what_if else None)

    def _judge(self, move: Move[Any] | None) -> Thinking[None]:
        if move:
            yield from self.verdicts.judge(move)
