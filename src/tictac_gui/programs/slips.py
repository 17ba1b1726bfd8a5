"""The commonest slips of beginners: how each is noticed, and its one line of help."""

import ast
from enum import Enum, auto

from ..words import cards as words
from ..words.languages import Text
from .asking import FUNCTION
from .faults import Cause, Fault
from .source import Source

_GIVE_A_SIDE = {"at", "grid", "turn", "winner"}
_GIVE_LETTERS = {"rows", "text", "name", "str", "Side"}


class Slip(Enum):
    NO_RETURN = auto()
    ONE_NUMBER = auto()
    COUNTS_FROM_ONE = auto()
    SUBSCRIPT = auto()
    AT_WITH_TWO = auto()
    SIDE_AS_LETTER = auto()
    NO_FLUSH = auto()


_HELP: dict[Slip, tuple[Text, str]] = {
    Slip.NO_RETURN: (words.HELP_RETURN, "return row, col"),
    Slip.ONE_NUMBER: (words.HELP_NUMBER, "divmod(number - 1, 3)"),
    Slip.COUNTS_FROM_ONE: (words.HELP_FROM_ONE, ""),
    Slip.SUBSCRIPT: (words.HELP_SUBSCRIPT, "position.rows[row][col]"),
    Slip.AT_WITH_TWO: (words.HELP_AT, "position.at((row, col))"),
    Slip.SIDE_AS_LETTER: (words.HELP_LETTER, 'position.rows[row][col] == "X"'),
    Slip.NO_FLUSH: (words.HELP_FLUSH, ""),
}


def help_for(slip: Slip) -> str:
    sentence, code = _HELP[slip]
    return sentence(code=code)


def slip_in_answer(fault: Fault) -> Slip | None:
    """The slip that a function's wrong answer points to."""
    answer = str(fault.blanks.get("answer"))
    if fault.cause is Cause.NOT_A_MOVE and answer == "None":
        return Slip.NO_RETURN
    if fault.cause is Cause.NOT_A_MOVE and answer.isdecimal():
        return Slip.ONE_NUMBER
    if fault.position and fault.square:
        is_just_outside = min(fault.square) >= 1 and max(fault.square) == fault.position.size
        return Slip.COUNTS_FROM_ONE if is_just_outside else None
    return None


def slip_in_code(source: Source) -> Slip | None:
    """A wrong use of the position, which may well give no error of its own."""
    function = source.defined.get(FUNCTION)
    if not (isinstance(function, ast.FunctionDef) and function.args.args):
        return None
    position = function.args.args[0].arg
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    is_replaced = any(name.id == position and isinstance(name.ctx, ast.Store) for name in names)

    for node in ast.walk(function):
        match node:
            case ast.Subscript(value=ast.Name(id=name)) if name == position and not is_replaced:
                return Slip.SUBSCRIPT
    for node in source.nodes:
        match node:
            case ast.Call(func=ast.Attribute(attr="at"), args=[_, _]):
                return Slip.AT_WITH_TWO
    return Slip.SIDE_AS_LETTER if _compares_a_side_with_a_letter(source) else None


def _compares_a_side_with_a_letter(source: Source) -> bool:
    """It does so in plain view, or it has nothing but sides to compare its letters with."""
    has_only_sides = source.words & _GIVE_A_SIDE and not source.words & _GIVE_LETTERS
    for node in source.nodes:
        if isinstance(node, ast.Compare):
            operands = [node.left, *node.comparators]
            if any(map(_is_a_letter, operands)) and (
                has_only_sides or any(map(_is_a_side, operands))
            ):
                return True
    return False


def _is_a_letter(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value in ("X", "O", "x", "o", " ")


def _is_a_side(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=inner) | ast.Subscript(value=inner):
            return _is_a_side(inner)
    return isinstance(node, ast.Attribute) and node.attr in _GIVE_A_SIDE
