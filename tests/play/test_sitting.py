"""Results belong to the people who played, and a match to the two who began it."""

import pytest

from positions import DRAW, O_WINS, X_WINS
from sittings import play, play_games, random_game, seat
from tictac_gui import Level, Side
from tictac_gui.engine.games import Game
from tictac_gui.engine.rules import Outcome
from tictac_gui.play.ledger import SYMBOL, Ledger
from tictac_gui.play.people import Who
from tictac_gui.play.sitting import Sitting
from tictac_gui.words.game import WIN_MESSAGES


@pytest.fixture
def sitting():
    sitting = Sitting(Ledger())
    seat(sitting, "Ann", "Ben")
    return sitting


def names(sitting):
    return tuple(map(str, sitting.seating.players))


def test_the_score_belongs_to_the_pair_whichever_seats_they_have(sitting):
    play_games(sitting, X_WINS, X_WINS, X_WINS, DRAW)
    for pair in (("Bob", "Cy"), ("Ann", "Cy"), ("Ann", Level.EASY)):
        seat(sitting, *pair)
        assert sitting.score == (0, 0, 0)
    seat(sitting, "ben", "ANN")
    assert sitting.score == (0, 3, 1)


def test_each_level_is_its_own_opponent(sitting):
    seat(sitting, "Ann", Level.EASY)
    play_games(sitting, X_WINS)
    seat(sitting, "Ann", Level.MEDIUM)
    assert sitting.score == (0, 0, 0)
    seat(sitting, Level.EASY, "Ann")
    assert sitting.score == (0, 1, 0)


@pytest.mark.parametrize("pair", [("Ben", "Ann"), ("Ann", Level.EASY), ("Ann", "Cy")])
def test_changing_players_after_the_end_keeps_the_result_and_clears_the_board(sitting, pair):
    play(sitting, O_WINS)
    seat(sitting, *pair)
    sitting.undo()
    sitting.redo()
    assert 9 - sitting.position.marks == 9
    seat(sitting, "Ann", "Ben")
    assert sitting.score == (0, 1, 0)


def test_nobody_can_redo_another_persons_win(sitting):
    play(sitting, X_WINS)
    sitting.undo()
    seat(sitting, "Cy", "Ben")
    assert not bool(sitting.redone)


@pytest.mark.parametrize(
    ("moves", "pair", "is_counted"),
    [
        ("1425", ("Ann", Level.PERFECT), False),
        ("1425", ("Ben", "Ann"), False),
        ("1425", ("Cy", "Ann"), False),
        ("1425", ("Cy", "Dee"), True),
        ("1", ("Ann", Level.EASY), True),
        ("", ("Ben", "Ann"), True),
    ],
)
def test_a_game_counts_unless_a_seat_that_has_moved_changes_its_kind(
    sitting, moves, pair, is_counted
):
    play(sitting, moves)
    seat(sitting, *pair)
    play(sitting, X_WINS[len(moves) :])
    assert (sitting.is_counted, sitting.score) == (is_counted, (is_counted, 0, 0))
    sitting.new_game()
    assert sitting.is_counted


def test_a_game_stays_uncounted_through_later_changes_and_its_undo_takes_no_other_win(sitting):
    play_games(sitting, X_WINS)
    play(sitting, "14")
    for pair in (("Ann", Level.EASY), ("Ann", "Ben"), ("Cy", "Ben"), ("Ann", "Ben")):
        seat(sitting, *pair)
    play(sitting, "253")
    assert (sitting.is_counted, sitting.score) == (False, (1, 0, 0))
    sitting.undo()
    assert sitting.score == (1, 0, 0)


def test_a_game_counts_again_once_the_moves_that_spoilt_it_are_played_anew(sitting):
    play(sitting, "1")
    seat(sitting, "Ben", "Ann")
    sitting.undo()
    play(sitting, X_WINS)
    assert sitting.score == (1, 0, 0)


def test_a_reset_score_stays_reset_through_undo_and_redo(sitting):
    play(sitting, X_WINS)
    sitting.reset_score()
    sitting.undo()
    sitting.redo()
    assert sitting.score == (0, 0, 0)


def test_moving_the_computer_erases_no_name(sitting):
    seat(sitting, Level.HARD, "Ben")
    sitting.change_players(sitting.seating.with_computer(Level.EASY, Side.O))
    assert names(sitting) == ("Ben", "Computer (Easy)")
    sitting.change_players(sitting.seating.with_computer(None))
    assert names(sitting) == ("Ben", "Ann")


def test_help_is_marked_for_whoever_had_it(sitting):
    play(sitting, "1")
    sitting.ask_for_hint()
    play(sitting, X_WINS[1:])
    assert sitting.result.helped == {Side.O}
    sitting.undo()
    sitting.redo()
    assert (sitting.result.helped, sitting.score) == (set(Side), (1, 0, 0))
    sitting.new_game()
    play(sitting, X_WINS)
    assert not sitting.result.helped


def test_there_is_no_hint_on_the_computers_turn(sitting):
    seat(sitting, Level.EASY, "Ben")
    sitting.ask_for_hint()
    assert (sitting.hint, sitting.helped) == (None, set())


def test_the_congratulation_varies(sitting):
    sitting.rng.seed(0)
    heard = set()
    for _ in range(100):
        play_games(sitting, X_WINS)
        heard.add(sitting.congratulation())
    assert heard == {it() for it in WIN_MESSAGES}


@pytest.mark.parametrize("length", [3, 5, 7])
def test_a_match_alternates_replays_draws_and_ends_at_a_majority(sitting, length):
    sitting.start_match(length)
    openers = []
    for number in range(length + 2):
        assert sitting.match.winner is None
        openers.append(sitting.position.turn.name)
        play(sitting, DRAW if number < 2 else X_WINS)  # whoever opens wins
        if not sitting.match.winner:
            sitting.new_game()
    assert "".join(openers) == ("XO" * 5)[: length + 2]
    assert (sitting.match.winner, sitting.match.score) == (
        Side.X,
        (length // 2 + 1, length // 2, 2),
    )
    sitting.undo()
    assert sitting.match.winner is None
    sitting.redo()
    sitting.new_game()
    assert (sitting.match.length, sitting.match.games) == (length, ())


def test_abandoning_a_game_of_a_match_does_not_pass_the_opening(sitting):
    sitting.start_match(3)
    play_games(sitting, X_WINS, "15")
    assert sitting.position.turn is Side.O


def test_new_players_start_a_new_match(sitting):
    sitting.start_match(3)
    play_games(sitting, X_WINS)
    seat(sitting, "ANN", "Ben")
    assert sitting.match.score == (1, 0, 0)
    seat(sitting, "Cy", "Ben")
    assert sitting.match.score == (0, 0, 0)


def opener(sitting):
    return sitting.history.start.turn.name


@pytest.mark.parametrize(
    "clear",
    [
        Sitting.new_game,
        Sitting.reset_score,
        lambda it: it.start_match(3),
        lambda it: seat(it, "Cy", "Ben"),
        lambda it: it.follow_deletion(it.result.token),
        lambda it: it.new_game(Game.ULTIMATE),
    ],
)
@pytest.mark.parametrize(("takes_turns", "next_opener"), [(True, "O"), (False, "X")])
def test_whatever_clears_a_finished_game_keeps_to_taking_turns(
    sitting, clear, takes_turns, next_opener
):
    sitting.takes_turns = takes_turns
    play(sitting, X_WINS)
    clear(sitting)
    assert (sitting.position.marks, opener(sitting)) == (0, next_opener)


def test_a_match_goes_on_from_whoever_opened_the_game_under_way(sitting):
    sitting.takes_turns = True
    play_games(sitting, DRAW)
    sitting.takes_turns = False
    play(sitting, DRAW[:2])
    sitting.start_match(3)
    play_games(sitting, DRAW[2:])
    assert opener(sitting) == "X"
    play_games(sitting, DRAW)
    assert opener(sitting) == "O"


def test_a_symbol_follows_its_winner_and_nobody_else(sitting):
    play(sitting, X_WINS)
    sitting.claim_prize("★")
    for pair, symbols in (
        (("Dad", "Ben"), "XO"),
        (("Ben", "ANN"), "X★"),
        ((Level.EASY, "Ann"), "X★"),
        (("Ann", "Ben"), "★O"),
    ):
        seat(sitting, *pair)
        assert "".join(sitting.symbols) == symbols
    play(sitting, X_WINS)
    sitting.claim_prize("X")
    seat(sitting, "Ben", "Ann")
    assert "".join(sitting.symbols) == "XO"


@pytest.mark.parametrize(
    ("own", "shown"),
    [("★★", "★O"), ("aA", "aO"), ("o ", "XO"), (" x", "XO"), ("Oo", "XO"), ("OX", "OX")],
)
def test_in_a_clash_player_2_gives_way_first_and_only_while_they_sit_together(sitting, own, shown):
    for who, symbol in zip(sitting.seating.players, own, strict=True):
        sitting.ledger.note(who, SYMBOL, symbol.strip())
    assert "".join(sitting.symbols) == shown
    assert sitting.ledger.notes(Who("Ben"))[SYMBOL] == own[1].strip()


def test_a_game_keeps_its_token_through_undo_and_another_ending(sitting):
    play(sitting, X_WINS)
    token = sitting.result.token
    sitting.undo()
    play(sitting, "96")
    assert (sitting.result.token, sitting.score) == (token, (0, 1, 0))
    sitting.new_game()
    play(sitting, X_WINS)
    assert sitting.result.token != token


def test_each_game_has_its_own_score_and_match(sitting):
    sitting.start_match(3)
    play(sitting, X_WINS)
    sitting.new_game(Game.ULTIMATE)
    assert (sitting.score, sitting.match.score) == ((0, 0, 0), (0, 0, 0))
    first = sitting.position.turn
    for square in random_game(0, Outcome.X_WINS):
        sitting.play(square)
    assert sitting.score.wins(first) == sitting.match.score.wins(first) == 1
    sitting.undo()
    assert sitting.score == (0, 0, 0)
    sitting.new_game(Game.CLASSIC)
    assert sitting.score == (1, 0, 0)


def test_whoever_names_themselves_keeps_their_lessons_unless_the_name_has_its_own():
    sitting = Sitting(ledger := Ledger())
    ledger.note(Who("Player 1"), "win")
    ledger.note(Who("Dad"), "block")
    for name in ("Dad", "", "Mia"):
        seat(sitting, name, "")
    progress = [set(ledger.notes(Who(it))) for it in ("Dad", "Player 1", "Mia")]
    assert progress == [{"block"}, set(), {"win"}]
