"""What a program answers, and how a function's reply becomes that or a fault."""

from typing import Any, NamedTuple, Protocol

from ..engine.games import game_of
from ..engine.history import History
from ..engine.rules import AnyPosition, Square
from .asking import Message
from .faults import AdaptersFault, Cause, Fault, Place


class Answer(NamedTuple):
    square: Square
    throw: str  # of the dice, with which it would come again
    seconds: float = 0
    used_chance: bool = False
    printed: str = ""
    call: str = ""  # the line of Python that asks for it, if an adapter made that


class Answerer(Protocol):
    """A program that is ready to play, in a child process or in this one."""

    def move(self, history: History[Any], throw: str) -> Answer:
        """Ask for a legal move after those. Raises Fault."""

    def restart(self) -> None:
        """Have it forget all that it has kept, if that can be done."""


def answer_in(reply: Message, throw: str, function: str) -> Answer:
    """Raises Fault and AdaptersFault."""
    if "cause" in reply:
        raise fault_in(reply, function)
    row, col = reply["square"]
    facts = reply["seconds"], reply["used chance"], reply["printed"]
    return Answer((row, col), throw, *facts, call=_call_in(reply, function))


def fault_in(reply: Message, function: str) -> Fault | AdaptersFault:
    place = Place(*reply["place"]) if reply.get("place") else None
    if reply["cause"] == "ADAPTER":
        return AdaptersFault(Fault(Cause.ERROR, place, error=reply["error"]))
    blanks = {name: reply[name] for name in ("error", "answer", "seconds") if name in reply}
    fault = Fault(Cause[reply["cause"]], place, function=function, **blanks)
    fault.square = (reply["square"][0], reply["square"][1]) if reply.get("square") else None
    fault.printed = reply.get("printed", "")
    fault.call = _call_in(reply, function)
    return fault


def direct_call(function: str, position: AnyPosition) -> str:
    """The line of Python that asks a function which needs no adapter."""
    return f"{function}({game_of(position).code_of(position)})"


def _call_in(reply: Message, function: str) -> str:
    return f"{function}({reply['arguments']})" if reply.get("arguments") else ""
