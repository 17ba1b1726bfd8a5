"""The adapter for CS50's AI course, which is built in. A teacher's own has the same two names."""

from collections.abc import Callable
from typing import Any

FUNCTION = "minimax"


def call(function: Callable[..., Any], position: Any) -> Any:
    board = [[None if mark == " " else mark for mark in row] for row in position.rows]
    return function(board)
