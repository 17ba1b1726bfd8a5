"""The checks on a program's report card, in the order in which a learner meets them."""

from enum import Enum


class Check(Enum):
    """The values are their names in the public `check`."""

    RUNS = "Runs"
    TAKES_WINS = "Takes wins"
    BLOCKS = "Blocks"
    MAKES_FORKS = "Makes forks"
    NEVER_LOSES = "Never loses"
