"""What Review says of the move in view."""

from typing import NamedTuple

from ...engine.analysis import Finding
from ...engine.rules import Side
from ...play.review import Review
from ...words import lessons, window
from ...words import review as words
from ...words.game_words import Voice
from ...words.games import WORDS


class Commentary(NamedTuple):
    headline: str
    explanation: str
    prompt: str = ""  # what to do next
    is_a_challenge: bool = False
    is_praise: bool = False


def commentary_on(review: Review) -> Commentary:
    headline = _headline(review)
    judgement = review.judgement
    if review.answer:
        row, col = review.answer.finding.square
        if review.answer.replaces_the_move_in_view:
            headline = words.BETTER_AT(row=row + 1, column=col + 1)
        reason = explain(review, review.answer.finding, review.position.turn)
        return Commentary(headline, reason, words.PLAY_IT_OUT(button=lessons.SHOW_ME()))
    if review.is_looking_ahead and not (review.what_if and judgement):
        return Commentary(headline, window.THINKING())
    if review.is_at_the_forfeit:
        return Commentary(headline, review.forfeit)
    if not review.move:
        return Commentary(headline, words.TRY_A_SQUARE())
    if not judgement:
        return Commentary(headline, window.THINKING())

    verdict = explain(review, judgement.finding, judgement.move.side)
    if review.question:
        return Commentary(headline, verdict, words.FIND_BETTER(), is_a_challenge=True)
    if review.attempt and review.attempt.is_sound:
        prompt = lessons.RIGHT() if review.position.outcome else words.FOUND_BETTER()
        return Commentary(headline, verdict, prompt, is_praise=True)
    if review.attempt:
        prompt = words.NOT_BETTER(button=words.BACK())
        return Commentary(headline, verdict, prompt, is_a_challenge=True)
    return Commentary(headline, verdict, "" if review.position.outcome else words.TRY_A_SQUARE())


def explain(review: Review, finding: Finding, mover: Side) -> str:
    """One reason, and at most one price."""
    voice = Voice.of(mover, review.result.symbols)
    return WORDS[review.result.game].explain(finding._replace(asides=finding.asides[:1]), voice)


def _headline(review: Review) -> str:
    if review.is_at_the_forfeit:
        side = review.position.turn
        return words.MOVE_BY(number=review.number + 1, player=_label(review, side))
    if not review.move:
        return words.THE_START()
    headline = words.WHAT_IF_MOVE if review.what_if else words.MOVE_BY
    return headline(number=review.history.cursor, player=_label(review, review.move.side))


def _label(review: Review, side: Side) -> str:
    return review.player(side).label(review.result.symbols[side.value])
