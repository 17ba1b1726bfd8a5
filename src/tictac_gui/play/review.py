"""A game under review: the move in view, and any other moves that are being tried from there.

The tried moves are called a what-if. The game itself never changes.
"""

from typing import Any, NamedTuple

from ..engine.analysis import Finding, Judgement, turning_point
from ..engine.history import History, Move
from ..engine.rules import AnyPosition, Side, Square
from ..engine.thinking import Thinking, advance, at_once
from .people import Who
from .results import Result
from .verdicts import verdicts_on


class Answer(NamedTuple):
    """The move that Show Me points out."""

    finding: Finding
    replaces_the_move_in_view: bool  # or else it follows that


class Review:
    """The study of one game: the move in view, its verdict, and any what-if.

    After any call, `think` until it says that there is no more.
    Each way of moving about drops what was being thought of for the position before.
    """

    def __init__(self, result: Result, forfeit: str = "") -> None:
        """`forfeit` says why a program made no further move, if that is how the game ended."""
        self.result = result
        self.forfeit = forfeit
        self.verdicts = verdicts_on(result)
        self.moves = self.verdicts.moves
        self._game = History(result.game.start(result.opener), self.moves)
        self._chosen: int | None = None  # the move in view, once the player has gone to one
        if forfeit:
            self._chosen = len(self.moves)
        self.what_if: History[Any] | None = None
        self.answer: Answer | None = None
        self._answers_seen: set[AnyPosition] = set()
        self.is_looking_ahead = False  # for the coach's next move in the what-if
        self._looking_ahead = at_once(None)
        self._is_played_out = False  # the what-if is the coach's, and not the player's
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
        """The one on the board, from which a move is tried."""
        position: AnyPosition = self._history_on_the_board.position
        return position

    @property
    def last_square(self) -> Square | None:
        return self._history_on_the_board.last_square

    @property
    def is_before_the_move(self) -> bool:
        """Whether the board is as it was before the move in view, for another to take its place."""
        if self.answer:
            return self.answer.replaces_the_move_in_view
        return self.question is not None

    @property
    def _history_on_the_board(self) -> History[Any]:
        history = self.history
        return history.seek(history.cursor - 1) if self.is_before_the_move else history

    @property
    def is_at_the_forfeit(self) -> bool:
        return bool(self.forfeit) and not self.what_if and self.number == len(self.moves)

    @property
    def question(self) -> Judgement | None:
        """The game's move in view, if it is a fault for which a better move is asked."""
        judgement = None if self.what_if or self.is_at_the_forfeit else self.judgement
        return judgement if judgement and judgement.matters else None

    @property
    def attempt(self) -> Judgement | None:
        """The verdict on the move in view, if that is the player's own try at a question."""
        if not (self.what_if and self.what_if.cursor == 1) or self.answer:
            return None
        asked = self.verdicts.judgements.get(self.branch_number + 1)
        is_a_try = asked and asked.matters and self.number == asked.number
        return self.judgement if is_a_try and not self._is_played_out else None

    @property
    def solved_mistake(self) -> Judgement | None:
        """The mistake for which the player has just found a better move, without being shown."""
        attempt = self.attempt
        if not (attempt and attempt.is_sound) or attempt.move.before in self._answers_seen:
            return None
        asked = self.verdicts.judgements[self.number]
        return asked if asked.is_mistake else None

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
        if self.is_at_the_forfeit:
            return self._game.seek(self.number)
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
        found = [
            each
            for each in self.verdicts.judgements.values()
            if each.matters or each.was_too_hard_to_see or each is turn
        ]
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
            self.answer = None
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

    def try_move(self, square: Square) -> None:
        """Start a what-if with that move, or go on with one. Raises IllegalMove."""
        move = Move(self.position, square)
        self._show_what_if(self._what_if_so_far().then(move))

    def show_me(self) -> None:
        """Point out a better move, or else a good next one. A second call plays that out."""
        self._chosen = self.number
        if self.answer:
            move = Move(self.position, self.answer.finding.square)
            self._show_what_if(self._what_if_so_far().then(move))
            self._is_played_out = True
            self._look_ahead(self._play_out(move.after))
        elif self.can_show:
            self._look_ahead(self._find_answer())

    @property
    def can_show(self) -> bool:
        has_a_cure = self.judgement is not None and self.judgement.suggestion is not None
        return has_a_cure or not self.position.outcome

    def _what_if_so_far(self) -> History[Any]:
        return self._history_on_the_board if self.what_if else History(self.position)

    def _look_ahead(self, work: Thinking[None]) -> None:
        self.is_looking_ahead = True
        self._looking_ahead = work

    def _find_answer(self) -> Thinking[None]:
        history = self.history
        judgement = None
        if self.move and not self.is_at_the_forfeit:
            judgement = yield from self.verdicts.judge(self.move)
        answer = None
        if judgement and judgement.suggestion:
            answer = Answer(judgement.suggestion, replaces_the_move_in_view=True)
        elif not history.position.outcome:
            finding = yield from self.verdicts.advise(history.position)
            answer = Answer(finding, replaces_the_move_in_view=False)
        self.is_looking_ahead = False
        if self.history.position == history.position:  # a what-if may have been stepped through
            self.answer = answer
            self._answers_seen.add(self.position)

    def _play_out(self, position: AnyPosition) -> Thinking[None]:
        """Add the coach's moves for both sides to the what-if, ready to be stepped through."""
        for move in self.verdicts.best_play(position):
            if move and self.what_if:
                what_if = self.what_if
                self.what_if = History(what_if.start, (*what_if.moves, move), what_if.cursor)
            yield
        self.is_looking_ahead = False

    def _show_what_if(self, what_if: History[Any] | None) -> None:
        self._chosen = self.number
        self.what_if = what_if
        self.answer = None
        self._is_played_out = False
        self.is_looking_ahead = False
        self._looking_ahead = at_once(None)
        self._judge_the_move_in_view()

    def _judge_the_move_in_view(self) -> None:
        self._judging = self._judge(self.move if self.what_if else None)

    def _judge(self, move: Move[Any] | None) -> Thinking[None]:
        if move:
            yield from self.verdicts.judge(move)
