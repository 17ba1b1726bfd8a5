"""A report card in words, once, as parts that the terminal, the window and the page only draw."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..engine.checks import Check
from ..engine.games import game_of
from ..engine.rules import AnyPosition, Square
from ..words import cards as words
from ..words import common, people, programs
from ..words.game_words import Voice
from ..words.games import WORDS
from ..words.languages import number, paragraph
from .answers import direct_call
from .card import Card, Example, Result, Trial, Verdict
from .entrants import Entrant
from .faults import Fault, harmless
from .games import Played
from .program import Kind, Program
from .slips import help_for
from .standings import Forfeits, Meeting

SIGNS = {Verdict.YES: "✔", Verdict.PROBABLY: "(✔)", Verdict.NO: "✘", None: "–"}
PRINTED_LINES = 10
WIDEST_LINE = 200  # characters


class Diagram(NamedTuple):
    """A board, with its rows and columns numbered from 0, and the sentences that go with it."""

    position: AnyPosition
    sentences: Sequence[str]
    played: Square | None = None
    better: Square | None = None
    numbers: Mapping[Square, int] = {}  # of the moves of a whole game


class Listing(NamedTuple):
    """Code, or what a program printed, under a label."""

    label: str
    text: str


class Tone(Enum):
    PLAIN = auto()
    ERROR = auto()
    HELP = auto()


class Sentence(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


Part = Diagram | Listing | Sentence


class Section(NamedTuple):
    title: str
    verdict: Verdict | None = None
    remark: str = ""
    parts: Sequence[Part] = ()
    is_a_check: bool = True
    trial: Trial | None = None  # the game that it speaks of, for Review
    rival: str = ""  # in that game, if it had a name
    move: int = 0  # the number of the one that it speaks of


class Report(NamedTuple):
    name: str
    summary: str
    sections: list[Section]
    footnotes: list[str]


def report_on(entrant: Entrant, notes: Sequence[str] = ()) -> Report:
    program = entrant.program
    card = entrant.card
    file = "" if program.level else harmless(program.path.name)
    if not card:
        return Report(entrant.name, file, [], [])
    sections = [_section(check, card, program) for check in card.results]
    failed = [place for place, section in enumerate(sections) if section.parts]
    if failed:
        first = sections[failed[0]]
        helps = [Sentence(help_for(slip), Tone.HELP) for slip in card.slips]
        sections[failed[0]] = first._replace(parts=[*helps, *first.parts])
    if card.level_beaten or card.last_match:
        sections.append(_level_section(card))

    passed = words.CHECKS_PASSED(passed=card.passed, total=len(card.results))
    summary = " · ".join(filter(None, [passed if len(card.results) > 1 else "", file]))
    return Report(entrant.name, summary, sections, [*_footnotes(card), *notes])


def verdict_text(verdict: Verdict | None) -> str:
    if verdict is Verdict.PROBABLY:
        return words.PROBABLY()
    if verdict:
        return (common.YES() if verdict is Verdict.YES else common.NO()).lower()
    return ""


def forfeits_section(forfeits: Forfeits, program: Program) -> Section:
    """The games that one fault has cost in a tournament, with the simplest of them."""
    section = meeting_section(forfeits.simplest, program)
    return section._replace(title=programs.FORFEITED(forfeits.games), remark="")


def meeting_section(meeting: Meeting, program: Program) -> Section:
    played = meeting.played
    title = programs.AGAINST(name=meeting.rival.name, symbol=meeting.side.name)
    if played.fault and meeting.is_forfeited:
        remark = programs.FORFEIT()
        parts = _fault_parts(played.fault, program)
    else:
        remark = {1: programs.WON, 0.5: programs.DRAWN, 0: programs.LOST}[meeting.points]()
        parts = [_whole_game(played, [])]
    trial = Trial(played, meeting.side)
    return Section(title, None, remark, parts, False, trial, meeting.rival.name)


def printed_lines(text: str, most: int = PRINTED_LINES) -> str:
    """The start of what a program printed."""
    lines = text.rstrip().splitlines()
    kept = [line[:WIDEST_LINE] for line in lines[:most]] + ["..."] * bool(lines[most:])
    return harmless("\n".join(kept))


def _section(check: Check, card: Card, program: Program) -> Section:
    result = card.results[check]
    section = Section(words.TITLES[check](), result.verdict)
    if result.verdict is not Verdict.NO:
        return section
    if not result.examples:
        return section._replace(remark=words.HAS_A_FAULT())

    first = result.examples[0]
    has_a_game = first.fault is None or first.fault.position is not None
    parts = [part for example in result.examples for part in _parts_of(example, program)]
    if check is Check.NEVER_LOSES and card.losses:
        loss = _whole_game(first.trial.played, [words.A_LOSS(symbol=first.trial.side.name)])
        parts = [loss, Sentence(words.WENT_WRONG_AT(number=first.moves + 1)), *parts]
    remark = _how_often(check, result, card) if has_a_game else ""
    trial = first.trial if has_a_game else None
    move = first.moves + 1 if first.judgement else 0
    return section._replace(remark=remark, parts=parts, trial=trial, move=move)


def _how_often(check: Check, result: Result, card: Card) -> str:
    if check is Check.RUNS:
        return words.FAILS_IN(result.positions)
    if check is Check.NEVER_LOSES and card.losses:
        return words.LOSES(card.games, lost=number(card.losses))
    return words.MISSED_IN(result.positions)


def _parts_of(example: Example, program: Program) -> list[Part]:
    if example.fault:
        return _fault_parts(example.fault, program)
    judgement = example.judgement
    answer = example.answer
    assert judgement
    assert judgement.suggestion
    assert answer
    position = example.position
    explain = WORDS[game_of(position)].explain
    voice = Voice.of(position.turn)
    better = judgement.suggestion.square
    sentences = [
        paragraph(words.PLAYED(square=answer.square), explain(judgement.finding, voice)),
        paragraph(words.BETTER(square=better), explain(judgement.suggestion, voice)),
    ]
    diagram = Diagram(position, sentences, answer.square, better)
    return [diagram, *_listings(program, position, answer.call, answer.printed)]


def _fault_parts(fault: Fault, program: Program) -> list[Part]:
    parts: list[Part] = [Sentence(str(fault), Tone.ERROR)]
    if fault.place and fault.place.source:
        parts.append(Listing(str(fault.place), printed_lines(fault.place.source)))
    elif fault.place:
        parts.append(Sentence(str(fault.place)))
    if fault.last_words:
        parts.append(Listing("", printed_lines(fault.last_words)))
    if position := fault.position:
        is_on_board = fault.square and all(0 <= each < position.size for each in fault.square)
        sentences = [words.TO_MOVE(symbol=position.turn.name)]
        parts.append(Diagram(position, sentences, fault.square if is_on_board else None))
    return parts + _listings(program, fault.position, fault.call, fault.printed)


def _listings(
    program: Program, position: AnyPosition | None, call: str, printed: str
) -> list[Part]:
    if position and program.kind is Kind.FUNCTION and program.adapter.is_direct:
        call = direct_call(program.adapter.function, position)
    listings = [
        Listing(words.TO_TRY_AGAIN(), harmless(call)),
        Listing(words.IT_PRINTED(), printed_lines(printed)),
    ]
    return [listing for listing in listings if listing.text]


def _whole_game(played: Played, sentences: list[str]) -> Diagram:
    position = played.history.position
    numbers = {square: count for count, square in enumerate(played.squares, 1)}
    return Diagram(position, sentences, numbers=numbers if position.size == 3 else {})


def _level_section(card: Card) -> Section:
    parts = []
    if match := card.last_match:
        counts = {"wins": match.wins, "draws": match.draws, "losses": match.losses}
        parts.append(Sentence(words.MATCH_LOST(level=people.level_name(match.level), **counts)))
    return Section(words.LEVEL_BEATEN(), None, level_text(card), parts, is_a_check=False)


def level_text(card: Card) -> str:
    if card.level_beaten:
        return str(card.level_beaten.number or people.level_name(card.level_beaten))
    return "0" if card.last_match else ""


def _footnotes(card: Card) -> list[str]:
    if not (card.can_play and card.games):
        return []
    notes = [words.SLOWEST_MOVE(seconds=_rounded(card.slowest))]
    if any(result.verdict is Verdict.PROBABLY for result in card.results.values()):
        notes.append(words.ANSWERS_VARY() if card.varies else words.NOT_ALL_TRIED())
    return notes


def _rounded(seconds: float) -> str:
    """Coarse enough that the same program mostly gets the same page again."""
    return "< 0.1" if seconds < 0.1 else f"{seconds:.1f}"
