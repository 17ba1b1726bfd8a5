"""A class's results as rows of text, for the terminal, a spreadsheet and a page."""

from collections.abc import Sequence

from ..engine.checks import Check
from ..engine.game import Game
from ..words import cards, saving
from ..words import programs as words
from .entrants import Entrant, notes_on
from .report import level_text, verdict_text
from .standings import Line, Standing
from .tally import checks_in


def in_order(entrants: Sequence[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: entrant.name.casefold())


def check_titles(game: Game) -> list[str]:
    """Of the columns that `check_cells` fills."""
    titles = [cards.TITLES[check]() for check in checks_in(game)]
    return titles if game.checks_of else [*titles, cards.LEVEL_BEATEN()]


def check_cells(entrant: Entrant, game: Game) -> list[str]:
    card = entrant.card
    if not card:
        return [""] * len(check_titles(game))
    cells = [verdict_text(result.verdict) for result in card.results.values()]
    return cells if game.checks_of else [*cells, level_text(card)]


def remarks_on(entrant: Entrant, classmates: Sequence[Entrant]) -> list[str]:
    """Why it does not run, if it does not, and then the notes on its code."""
    fault = entrant.card.first_fault if entrant.card else entrant.program.fault
    return [*([fault.in_one_line()] if fault else []), *notes_on(entrant, classmates)]


def standing_titles() -> list[str]:
    counts = saving.WINS(), saving.DRAWS(), saving.LOSSES(), words.FORFEITS()
    return [words.RANK(), saving.NAME(), words.POINTS(), *counts, cards.TITLES[Check.NEVER_LOSES]()]


def standing_cells(line: Line, decimal_point: str = ".") -> list[str]:
    standing = line.standing
    card = standing.entrant.card
    result = card.results.get(Check.NEVER_LOSES) if card else None
    verdict = verdict_text(result.verdict if result else None)
    if not line.rank:
        return ["", standing.entrant.name, "", "", "", "", "", verdict]
    points = points_text(standing).replace(".", decimal_point)
    return [str(line.rank), standing.entrant.name, points, *map(str, standing.counts), verdict]


def points_text(standing: Standing | None) -> str:
    return f"{standing.points:.1f}".removesuffix(".0") if standing and standing.has_a_rank else ""


def why_unranked(standing: Standing) -> str:
    fault = standing.entrant.fault_that_bars_it
    return fault.in_one_line() if fault else words.WITHDRAWN()
