"""Draws a report card as plain text."""

from collections.abc import Sequence
from textwrap import indent

from ..engine.rules import Square
from ..programs.report import Diagram, Listing, Part, Report, Section, verdict_text
from .layout import columns, padded

INDENT = "    "


def card_text(report: Report, most_in_full: int | None = None) -> str:
    """The checks, and under each that failed its example; or under only so many of them."""
    verdicts = [_verdict(section) for section in report.sections]
    title_width = max((columns(section.title) for section in report.sections), default=0)
    verdict_width = max(map(columns, verdicts), default=0)
    lines = [": ".join(filter(None, [report.name, report.summary]))]
    for section, verdict in zip(report.sections, verdicts, strict=True):
        cells = padded(section.title, title_width), padded(verdict, verdict_width)
        remark = section.remark if section.is_a_check else ""
        lines.append(f"  {'  '.join(cells)}  {remark}".rstrip())
    lines += [f"  {note}" for note in report.footnotes]

    failed = [section for section in report.sections if section.parts][:most_in_full]
    return "\n\n".join(["\n".join(lines), *(indent(section_text(each), "  ") for each in failed)])


def section_text(section: Section) -> str:
    heading = ": ".join(filter(None, [section.title, section.remark]))
    return heading + "\n" + indent("\n".join(map(_part_text, section.parts)), INDENT)


def _verdict(section: Section) -> str:
    return (verdict_text(section.verdict) or "-") if section.is_a_check else section.remark


def _part_text(part: Part) -> str:
    if isinstance(part, Diagram):
        if part.numbers:
            return "\n".join([*part.sentences, _board_text(part)])
        return "\n".join([_board_text(part), *part.sentences])
    if isinstance(part, Listing):
        return "\n".join(filter(None, [part.label, indent(part.text, INDENT)]))
    return part.text


def _board_text(diagram: Diagram) -> str:
    """The square that was played is in brackets, and a better one has a star."""
    size = diagram.position.size
    third = size // 3
    rows = diagram.position.rows

    def line(cells: Sequence[str], bar: str) -> str:
        groups = ["".join(cells[start : start + third]) for start in range(0, size, third)]
        return bar + bar.join(groups) + bar

    header = line([f" {col} " for col in range(size)], " ")
    rule = "  " + "-" * len(header)
    lines = [f"  {header}".rstrip(), rule]
    for row in range(size):
        cells = [_cell(diagram, (row, col), rows[row][col]) for col in range(size)]
        lines.append(f"{row} {line(cells, '|')}")
        if (row + 1) % third == 0:
            lines.append(rule)
    return "\n".join(lines)


def _cell(diagram: Diagram, square: Square, mark: str) -> str:
    if square == diagram.played:
        return f"[{mark.strip() or diagram.position.turn.name}]"
    if square == diagram.better:
        return " * "
    if mark == " " and diagram.position.size > 3:
        return " . " if square in diagram.position.legal_moves else "   "
    return f" {mark}{diagram.numbers.get(square, ' ')}"
