"""Which sentences the main window shows for the state of a sitting."""

from collections.abc import Callable
from typing import NamedTuple

from ...engine.analysis import Finding
from ...engine.rules import GameOver, IllegalMove, OutOfTurn, Side, Square
from ...play.results import Result
from ...play.sitting import ComputersSeat, Sitting
from ...play.table import Table, TableKey
from ...words import common, people, programs, window
from ...words.game_words import Voice
from ...words.games import WORDS
from ...words.languages import paragraph


class Status(NamedTuple):
    side: Side | None  # who is on turn, or has won
    name: str  # theirs, which may be cut short
    sentence: Callable[[str], str]  # about that name


class Refusal(NamedTuple):
    why: str
    what_to_do: str


def status(sitting: Sitting) -> Status:
    side = sitting.table.position.winner if sitting.table.is_over else sitting.table.position.turn
    if sitting.thoughts.forfeit:
        side = sitting.table.position.turn.other
    if not side:
        return Status(None, "", lambda _: window.DRAW())
    who = sitting.table.seating.who(side)
    symbol = sitting.symbols[side.value]
    if sitting.table.is_over or sitting.thoughts.forfeit:
        text = (
            window.MATCH_WON
            if sitting.table.match and sitting.table.match.winner
            else common.PLAYER_WINS
        )
    else:
        text = window.SYMBOLS_TURN if who.is_nameless else window.NAMES_TURN

    def sentence(name: str) -> str:
        # For a nameless player, "X" says more than "Player 1".
        player = symbol if who.is_nameless else f"{name} ({symbol})"
        return text(name=name, symbol=symbol, player=player)

    return Status(side, who.short_name, sentence)


def scores(sitting: Sitting, side: Side) -> list[str]:
    """Ways to put a card's one score, the fullest first. In a match it is that of the match."""
    if sitting.table.program:
        return [""]
    if sitting.table.match:
        wins = sitting.table.match.score.wins(side)
        return [window.MATCH_WINS(wins), common.WINS(wins)]
    won = common.WINS(sitting.score.wins(side))
    if sitting.score.draws:
        return [f"{won} · {common.DRAWS(sitting.score.draws)}", won]
    return [won]


def remarks(sitting: Sitting, pointed: Square | None, uses_keys: bool) -> list[str]:
    """Ways to put the line under the status, the fullest first."""
    words = WORDS[sitting.table.game]
    if sitting.thoughts.hint:
        suggestion = words.suggest(
            sitting.thoughts.hint, Voice.of(sitting.table.position.turn, sitting.symbols)
        )
        if pointed:
            return [
                paragraph(suggestion, words.where_it_sends(sitting.table.position, pointed)),
                suggestion,
            ]
        return [suggestion]
    if sitting.thoughts.wants_hint:
        return [window.THINKING()]
    if sitting.table.program and sitting.thoughts.forfeit:
        return [
            paragraph(
                programs.FORFEITS_THE_GAME(name=sitting.table.program.name), window.PLAY_AGAIN()
            )
        ]
    if sitting.table.program and sitting.table.position.marks == 0:
        return [paragraph(window.PRACTICE(), programs.NO_SANDBOX()), programs.NO_SANDBOX()]
    if sitting.seats.was_just_reloaded:
        return [window.CHANGED_ELSEWHERE()]
    if sitting.seats.just_put_away:
        return [_how_to_go_back(sitting, sitting.seats.just_put_away)]
    if sitting.table.result and sitting.is_counted:
        return [_after_the_game(sitting, sitting.table.result)]

    standing = _standing(sitting)
    if not sitting.table.is_persons_turn:
        return [standing]
    guidance = words.guidance(sitting.table.position, sitting.thoughts.picked, pointed, uses_keys)
    if (
        sitting.table.match
        and sitting.is_counted
        and guidance
        and not sitting.table.position.is_dead
    ):
        return [f"{standing} · {guidance}", guidance]  # that one is a heading, and no sentence
    return [paragraph(standing, guidance), standing or guidance]


def hint_in_brief(sitting: Sitting, hint: Finding) -> str:
    """A hint with its main reason alone, for where there is no room for more."""
    voice = Voice.of(sitting.table.position.turn, sitting.symbols)
    return WORDS[sitting.table.game].suggest(hint._replace(asides=()), voice)


def _how_to_go_back(sitting: Sitting, table: Table) -> str:
    """Whose game was just put away, and the one step that brings it out again."""
    x, o = table.seating.players
    pair = window.PAIR(first=x.short_name, second=o.short_name)
    seating = sitting.table.seating
    other_opponent = seating.with_computer(None if seating.computer else seating.opponent)
    if TableKey.of(table.game, seating.players) == table.key:
        return window.KEPT_PRESS(pair=pair, button=WORDS[table.game].name())
    if TableKey.of(sitting.table.game, other_opponent.players) == table.key:
        button = window.TWO_PLAYERS if seating.computer else people.COMPUTER
        return window.KEPT_PRESS(pair=pair, button=button())
    return window.KEPT_CLICK(pair=pair)


def _standing(sitting: Sitting) -> str:
    """What kind of game this is, if that needs saying."""
    if sitting.seats.practice:
        return paragraph(
            window.PRACTICE(), common.NOBODY_CAN_WIN() if sitting.table.position.is_dead else ""
        )
    if not sitting.is_counted:
        return window.NOT_COUNTED()
    if sitting.table.position.is_dead:
        return paragraph(common.NOBODY_CAN_WIN(), window.END_AS_DRAW())
    if sitting.table.match:
        number = (
            sitting.table.match.score.x_wins + sitting.table.match.score.o_wins + 1
        )  # a draw is replayed
        return window.MATCH_GAME(length=sitting.table.match.length, number=number)
    return ""


def _after_the_game(sitting: Sitting, result: Result) -> str:
    match = sitting.table.match
    offer = sitting.offer
    if match and match.winner:
        score = match.score
        return window.MATCH_SCORE(won=score.wins(match.winner), lost=score.wins(match.winner.other))
    if result.is_best_possible:
        return common.BEST_RESULT()
    if not result.winner:
        return _standing(sitting)
    if result.winner.opponent:
        return paragraph(window.SEE_REVIEW(), window.TOUGH_LEVEL() if offer else "")
    if offer:
        return window.BEAT_LEVEL() if offer.opponent else window.BEAT_EVERY_LEVEL()
    return sitting.congratulation()


def refusal(sitting: Sitting, error: IllegalMove) -> Refusal:
    words = WORDS[sitting.table.game]
    if isinstance(error, GameOver):
        return Refusal(window.GAME_OVER(), play_again(sitting))
    if fault := words.faults.get(type(error)):
        return Refusal(
            fault(), words.where_to_play(sitting.table.position, sitting.thoughts.picked)
        )
    side = sitting.table.position.turn
    player = sitting.table.seating.who(side).label(sitting.symbols[side.value])
    moves_next = window.MOVES_NEXT[side](player=player)
    if isinstance(error, ComputersSeat):
        return Refusal(window.COMPUTERS_KEYPAD(), moves_next)
    if isinstance(error, OutOfTurn):
        return Refusal(window.NOT_YOUR_TURN(symbol=sitting.symbols[side.other.value]), moves_next)
    return Refusal(common.SQUARE_TAKEN(), window.CHOOSE_EMPTY(player=player))


def play_again(sitting: Sitting) -> str:
    return (
        window.PRACTICE()
        if sitting.seats.practice and not sitting.table.program
        else window.PLAY_AGAIN()
    )
