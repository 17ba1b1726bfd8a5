"""The public `check`, which prints a function's report card."""

from collections.abc import Callable
from typing import Any

from ..engine.games import GAMES, game_named
from ..words import languages
from .terminal import StandardTerminal, terminals_language


class ReportCard:
    """What `check` has found. As text, it has every failed check in full."""

    def __init__(self, verdicts: dict[str, str | None], level: int | None, text: str) -> None:
        self.verdicts = verdicts  # "yes", "probably" or "no", or None for one that never came up
        self.passed = all(verdict in ("yes", "probably") for verdict in verdicts.values())
        self.level = level  # the highest that it has beaten, in Ultimate
        self._text = text

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<ReportCard: passed={self.passed}>"


def check(
    my_move: Callable[[Any], object], game: str = GAMES[0].key, language: str | None = None
) -> ReportCard:
    """Check a player in this process, print its report card, and return that.

    >>> card = check(lambda position: hint(position).square)  # doctest: +ELLIPSIS
    my_move: 5 of 5 checks...
    >>> card.passed, card.verdicts["Blocks"]
    (True, 'yes')
    """
    from ..programs.in_process import checked
    from ..programs.report import report_on
    from .card_text import card_text

    if not callable(my_move):
        raise ValueError(f"Pass the function itself, as in check(my_move), not {my_move!r}.")
    record = game_named(str(game).strip().lower())
    spoken = terminals_language() if language is None else languages.find(str(language))
    if not spoken:
        raise ValueError(f"There is no language {language!r}.")

    with languages.using(spoken):
        entrant = checked(my_move, record)
        report = report_on(entrant)
        StandardTerminal().say(card_text(report, most_in_full=1))
        text = card_text(report)

    card = entrant.card
    assert card
    verdicts = {
        each.value: result.verdict and result.verdict.value for each, result in card.results.items()
    }
    level = card.level_beaten.number if card.level_beaten else 0
    return ReportCard(verdicts, None if record.checks_of else level, text)
