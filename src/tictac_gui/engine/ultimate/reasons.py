"""All that Ultimate's coach can see or ask, apart from the search that finds it."""

from enum import Enum, auto


class Point(Enum):
    """Why a move is the best."""

    WINS_GAME = auto()
    FORCES_WIN = auto()
    GAME_IS_LOST = auto()
    NOBODY_CAN_WIN = auto()
    ONLY_MOVE = auto()
    ONLY_SAFE_MOVE = auto()
    HOLDS_DRAW = auto()
    WINS_BOARD = auto()
    ONLY_ONE_TO_GIVE_NOTHING = auto()
    BLOCKS_BOARD = auto()
    BLOCKS_ONE_LINE = auto()
    MAKES_TWO = auto()
    SENDS_SAFELY = auto()
    GIVES_NO_FREE_MOVE = auto()
    SENDS_INTO_A_TRAP = auto()
    SENDS_WHERE_THEY_HAVE_NOTHING = auto()
    SENDS_WHERE_THEY_MAKE_NO_TWO = auto()
    SPOILS_A_LINE = auto()
    WORKS_ON_A_LINE_OF_BOARDS = auto()
    TAKES_CENTRE = auto()
    AS_GOOD_AS_OTHERS = auto()
    LOOKS_BETTER = auto()  # than the move that was played


class Price(Enum):
    """Why a move that passes up a board, or gives one away, is still the best."""

    TAKING_LOSES = auto()
    TAKING_HANDS_OVER = auto()
    TAKING_GIVES_FREE_MOVE = auto()
    TAKING_IS_WORTH_LESS = auto()
    EVERY_MOVE_GIVES = auto()
    GIVES_A_USELESS_BOARD = auto()
    GIVES_AND_GETS = auto()
    GIVING_IS_WORTH_IT = auto()
    WIN_IS_WORTH_IT = auto()


class Verdict(Enum):
    """What a move did."""

    WON = auto()
    DREW = auto()
    GOOD = auto()
    KEPT_WIN = auto()
    ALREADY_LOST = auto()
    NOT_THE_BEST = auto()
    SLOWER_WIN = auto()
    TOO_HARD_TO_SEE = auto()
    # The rest are the causes of mistakes.
    MISSED_WIN = auto()
    ALLOWED_WIN = auto()
    GAVE_FREE_MOVE = auto()
    HANDED_OVER_BOARD = auto()
    MISSED_BOARD = auto()
    MISSED_BLOCK = auto()
    ALLOWED_STRONG_REPLY = auto()


class Consequence(Enum):
    NOW_LOST = auto()
    WIN_AT_ONCE = auto()
    NOW_DRAWN = auto()
    SEEMS_COSTLY = auto()


class Remark(Enum):
    """What is said only of an answer."""

    SENDS_TO = auto()
    NOT_A_BOARD = auto()
    NOT_THE_GAME = auto()
    THEY_TAKE_BOARD = auto()
    THEY_TAKE_GAME = auto()
    STILL_WINNING = auto()


class Topic(Enum):
    """What Learn offers. The values are stored."""

    SEND = "ultimate-send"
    WIN = "ultimate-win"
    SEND_SAFELY = "ultimate-safe"
    NO_GIFT = "ultimate-gift"
    GIVE_UP = "ultimate-give"
    PUZZLES = "ultimate-puzzles"
    OWN_GAMES = "ultimate-own"


class Goal(Enum):
    """What a puzzle asks. The values are written in `puzzle_data.py`."""

    SEND = "send"
    WIN_BOARD = "board"
    WIN_GAME = "game"
    SEND_SAFELY = "safe"
    NO_GIFT = "gift"
    FORCE_WIN = "win"
    HOLD = "hold"


LESSONS = (Topic.SEND, Topic.WIN, Topic.SEND_SAFELY, Topic.NO_GIFT, Topic.GIVE_UP)
