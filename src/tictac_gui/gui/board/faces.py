"""The letter and the fill that each square of a 3x3 picture comes to."""

import math
from typing import NamedTuple

from ...engine.rules import KEYPAD, Outcome, Side, Square
from ..look.palettes import Palette, blend
from . import picture as timing
from .picture import Picture, Tone


class Face(NamedTuple):
    """One square. The first four are in the board's text, and the rest are labels on it."""

    character: str
    ink: str
    fill: str
    is_large: bool = False
    ghost: str = ""
    caption: str = ""
    has_dot: bool = False
    number: int = 0


class Surround(NamedTuple):
    """What a picture is drawn on."""

    colours: Palette
    paper: str
    outcome: Outcome | None  # of the game that it is part of, once play in it has ended
    is_one_of_many: bool = False  # then the last move is filled, since a dot would be lost


def faces_of(picture: Picture, surround: Surround) -> dict[Square, Face]:
    winning = sorted(picture.position.winning_squares)
    faces = {square: _face(picture, square, surround, winning) for square in KEYPAD}
    return {
        square: face._replace(number=picture.note(square).number) for square, face in faces.items()
    }


def cased(symbol: str, *, upper: bool) -> str:
    changed = symbol.upper() if upper else symbol.lower()
    return changed if len(changed) == 1 else symbol  # "ß" would become "SS"


def fill_of(tone: Tone | Side, colours: Palette) -> str:
    if isinstance(tone, Side):
        return colours.side(tone).tint
    fills = {
        Tone.HINT: colours.hint,
        Tone.WIN: colours.win,
        Tone.DRAW: colours.draw,
        Tone.LOSS: colours.loss,
        Tone.POINTED_AT: colours.control,
    }
    return fills[tone]


def _face(picture: Picture, square: Square, surround: Surround, winning: list[Square]) -> Face:
    colours = surround.colours
    note = picture.note(square)
    fill = _fill(picture, square, surround)
    owner = picture.position.at(square)
    notes_ink = colours.ink_on_notes if note.tone in (Tone.HINT, Tone.LOSS) else ""
    if not owner:
        if not note.ghost:
            return Face(" ", colours.ink, fill, caption=note.caption)
        ghost = cased(picture.symbols[note.ghost.value], upper=False)
        ink = blend(fill, notes_ink, 0.85) if notes_ink else colours.side(note.ghost).ghost
        return Face(" ", ink, fill, ghost=ghost, caption=note.caption)

    own = colours.side(owner)
    is_winning = square in winning
    is_last = square == picture.last_move
    character = cased(picture.symbols[owner.value], upper=is_winning)
    face = Face(character, own.strong, fill, is_large=is_winning, caption=note.caption)
    if notes_ink:
        return face._replace(ink=notes_ink)
    if surround.is_one_of_many and is_last and not isinstance(note.tone, Tone):
        return face._replace(ink=colours.on_strong, fill=own.strong)
    if surround.is_one_of_many and is_winning:
        return face if note.tone else face._replace(fill=colours.card)
    if is_winning:
        lit = _since(picture, timing.LIGHT_EACH * winning.index(square), timing.LIGHT_EACH)
        ink = colours.on_strong if lit > 0.4 else own.strong
        return Face(character, ink, blend(own.tint, own.strong, lit), is_large=True)
    if surround.outcome and not (note.caption or note.number):
        return face._replace(
            ink=blend(own.strong, own.ghost, _since(picture, 0, timing.ENDING / 2))
        )
    if is_last:
        flash = blend(own.tint, own.ghost, 0.5)
        return face._replace(
            fill=blend(flash, fill, _since(picture, 0, timing.FLASH)), has_dot=True
        )
    return face


def _fill(picture: Picture, square: Square, surround: Surround) -> str:
    colours = surround.colours
    if tone := picture.note(square).tone:
        return fill_of(tone, colours)
    if surround.outcome is Outcome.DRAW:
        return blend(surround.paper, colours.draw, _since(picture, 0, timing.ENDING))
    if surround.outcome and surround.outcome.winner and picture.wins_match and picture.is_moving:
        glow = math.sin(math.pi * picture.age / timing.ENDING) ** 2
        return blend(surround.paper, colours.side(surround.outcome.winner).ghost, glow / 2)
    return surround.paper


def _since(picture: Picture, start: float, length: float) -> float:
    """How far along a change is, from 0 to 1."""
    return min(max((picture.age - start) / length, 0), 1)
