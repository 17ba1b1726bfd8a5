"""Draws report cards, and a class's table, as pages: one file each, with no script in it."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from urllib.parse import quote

from ..engine.game import Game
from ..words import languages, review, saving, window
from ..words import programs as words
from ..words.games import WORDS
from .card import Verdict
from .entrants import Entrant, notes_on
from .report import (
    SIGNS,
    Diagram,
    Listing,
    Part,
    Report,
    Section,
    forfeits_section,
    report_on,
    verdict_text,
)
from .standings import Line
from .tables import (
    check_cells,
    check_titles,
    points_text,
    remarks_on,
    standing_cells,
    standing_titles,
)

OUR_MARK = '<meta name="generator" content="tictac-gui">'
_STYLE = """
body { font: 16px/1.4 system-ui, sans-serif; color: #22252d; background: #fff;
  max-width: 46rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere;
  print-color-adjust: exact; -webkit-print-color-adjust: exact }
body.class { max-width: 70rem }
h1 { margin: .5rem 0 0 }
h2 { display: flex; flex-wrap: wrap; align-items: baseline; column-gap: .5rem; font-size: 1.1rem;
  margin: 0; padding: .4rem 0; border-top: 1px solid #c4bfb3; break-after: avoid }
h2 b { min-width: 1.6rem }
h2 small { margin-left: auto; font-size: .9rem; font-weight: normal }
p, pre, figure { margin: 0 0 .6rem }
pre { background: #f3f1ec; padding: .4rem .6rem; white-space: pre-wrap; font-size: .85rem }
figure { display: flex; flex-wrap: wrap; gap: .5rem 1.2rem; align-items: center;
  break-inside: avoid }
figcaption { flex: 1 1 12rem }
small, th, .muted { color: #62656d }
.label { margin-bottom: .1rem; font-size: .9rem; break-after: avoid }
.yes, .probably { color: #17703a; font-variant-emoji: text }
.no, .error { color: #b3261e }
.help { background: #ffe58f; padding: .4rem .6rem }
table { border-collapse: collapse }
th { font-size: .85rem; font-weight: normal; overflow-wrap: normal }
.board td { width: 3.2rem; height: 3.2rem; padding: 0; border: 1px solid #c4bfb3;
  text-align: center; font: bold 1.4rem/1 system-ui, sans-serif; overflow-wrap: normal }
.board th { padding: 0 .3rem }
.board small { display: block; color: #22252d; font-size: .6rem; font-weight: normal }
.large td { width: 1.8rem; height: 1.8rem; font-size: 1rem }
.large small { display: none }
.large td:nth-child(3n + 1) { border-right: 2px solid #62656d }
.large tr:nth-child(3n + 1):not(:first-child) td { border-bottom: 2px solid #62656d }
.X { color: #1d5cbf }
.O { color: #a83f0a }
.played { background: #fddde1 }
.better { background: #ffe58f }
.line { background: #c5ebcd }
.wide { overflow-x: auto; margin-bottom: .6rem }
.results { width: 100% }
.results td, .results th { padding: .3rem .5rem; border-bottom: 1px solid #e1ded5;
  text-align: center; overflow-wrap: normal }
.results .text { text-align: left }
.results a { color: #1d5cbf; white-space: nowrap }
.results small { display: block; min-width: 14rem }
@media print { html { font-size: 12px } body { font-size: 1rem; max-width: none; padding: 0 }
  a { color: inherit; text-decoration: none } tr { break-inside: avoid } }
"""


def pupils_page(entrants: Sequence[Entrant], lines: Mapping[Entrant, Line]) -> str:
    """The cards of one pupil's programs, with their own results, and nothing of anyone else's."""
    body = []
    for entrant in entrants:
        report = report_on(entrant, notes_on(entrant))
        body += [f"<h1>{escape(report.name)}</h1>", _paragraph(report.summary, "muted")]
        body += _card(report)
        if line := lines.get(entrant):
            body += _own_results(line)
    return _page(entrants[0].program.pupil, body)


def class_page(
    game: Game, entrants: Sequence[Entrant], lines: Mapping[Entrant, Line], files: Mapping[str, str]
) -> str:
    """The table of all. `files` has the name of each pupil's page."""
    titles = [*check_titles(game), *([words.POINTS(), words.RANK()] if lines else [])]
    rows = [
        f'<tr><th class="text">{escape(saving.NAME())}</th>{_cells("th", titles)}<th></th></tr>'
    ]
    for entrant in entrants:
        name = escape(entrant.name)
        if file := files.get(entrant.program.pupil):
            name = f'<a href="{quote(file)}">{name}</a>'
        cells = _marks(entrant, game)
        remarks = remarks_on(entrant, entrants)
        if line := lines.get(entrant):
            cells += _cells("td", [points_text(line.standing), str(line.rank or "")])
            remarks += [words.WITHDRAWN()] * line.standing.is_withdrawn
        notes = "".join(f"<small>{escape(remark)}</small>" for remark in remarks)
        rows.append(f'<tr><td class="text">{name}</td>{cells}<td class="text">{notes}</td></tr>')

    heading = [f"<h1>{escape(window.PROGRAMS())}</h1>", _paragraph(WORDS[game].name(), "muted")]
    return _page(window.PROGRAMS(), [*heading, *_table(rows)], "class")


def _page(title: str, body: list[str], kind: str = "pupil") -> str:
    language = languages.current().code.replace("_", "-")
    head = [
        f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">\n{OUR_MARK}',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n</head>",
    ]
    return "\n".join([*head, f'<body class="{kind}">', *body, "</body>\n</html>\n"])


def _card(report: Report) -> list[str]:
    lines = [line for section in report.sections for line in _section(section)]
    return lines + [_paragraph(note, "muted") for note in report.footnotes]


def _section(section: Section) -> list[str]:
    sign = _sign("b", section.verdict) if section.is_a_check else ""
    remark = escape(section.remark or verdict_text(section.verdict))
    return [
        f"<h2>{sign}{escape(section.title)}<small>{remark}</small></h2>",
        *map(_part, section.parts),
    ]


def _part(part: Part) -> str:
    if isinstance(part, Diagram):
        caption = "".join(map(_paragraph, part.sentences))
        return f"<figure>{_board(part)}<figcaption>{caption}</figcaption></figure>"
    if isinstance(part, Listing):
        return f"{_paragraph(part.label, 'label muted')}<pre>{escape(part.text, quote=False)}</pre>"
    return _paragraph(part.text, part.tone.name.lower())


def _board(diagram: Diagram) -> str:
    position = diagram.position
    rows = [f"<tr><th></th>{_cells('th', map(str, range(position.size)))}</tr>"]
    for row, marks in enumerate(position.rows):
        cells = ""
        for col, mark in enumerate(marks):
            square = row, col
            kind = "line" if square in position.winning_squares else ""
            caption = str(diagram.numbers.get(square, ""))
            if square == diagram.played:
                kind, caption = "played", review.PLAYED_CAPTION()
                mark = mark.strip() or position.turn.name
            elif square == diagram.better:
                kind, caption = "better", review.BETTER_CAPTION()
            small = f"<small>{escape(caption)}</small>" if caption else ""
            cells += f'<td class="{f"{mark} {kind}".strip()}">{mark}{small}</td>'
        rows.append(f"<tr><th>{row}</th>{cells}</tr>")
    return f'<table class="board{" large" if position.size > 3 else ""}">{"".join(rows)}</table>'


def _own_results(line: Line) -> list[str]:
    standing = line.standing
    if standing.entrant.fault_that_bars_it:
        return []
    lines = [f"<h2>{escape(window.TOURNAMENT())}</h2>"]
    if line.rank:
        rank, _, *counts, _ = standing_cells(line)
        rank_title, _, *titles, _ = standing_titles()
        rows = _cells("th", [rank_title, *titles]), _cells("td", [rank, *counts])
        lines += _table([f"<tr>{row}</tr>" for row in rows])
    else:
        lines.append(_paragraph(words.WITHDRAWN(), "error"))
    is_on_the_card = standing.entrant.card and standing.entrant.card.first_fault
    for forfeits in [] if is_on_the_card else standing.forfeits()[:1]:
        lines += _section(forfeits_section(forfeits, standing.entrant.program))
    return lines


def _marks(entrant: Entrant, game: Game) -> str:
    """The cells of its checks, with a sign for each verdict."""
    verdicts = [result.verdict for result in entrant.card.results.values()] if entrant.card else []
    signs = "".join(_sign("td", verdict) for verdict in verdicts)
    return signs + _cells("td", check_cells(entrant, game)[len(verdicts) :])


def _sign(tag: str, verdict: Verdict | None) -> str:
    kind = verdict.value if verdict else "muted"
    return f'<{tag} class="{kind}" title="{escape(verdict_text(verdict))}">{SIGNS[verdict]}</{tag}>'


def _table(rows: list[str]) -> list[str]:
    return ['<div class="wide"><table class="results">', *rows, "</table></div>"]


def _cells(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _paragraph(text: str, kind: str = "plain") -> str:
    return f'<p class="{kind}">{escape(text, quote=False)}</p>' if text else ""
