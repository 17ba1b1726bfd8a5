"""Results belong to the people who played, and a match to the two who began it."""

import pytest

from positions import DEAD_GAME, DRAW, O_WINS, X_WINS, square
from sittings import play, play_games, play_squares, random_game, seat, think
from tictac_gui import Level, Side, hint
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.rules import Outcome, OutOfTurn
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.ledger import SYMBOL
from tictac_gui.play.people import Who
from tictac_gui.play.sitting import ComputersSeat, Sitting
from tictac_gui.storage.database import Unavailable
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words.common import WIN_MESSAGES

EASY, MEDIUM, HARD, PERFECT = CLASSIC.opponents
ANN = Who("Ann")


@pytest.fixture
def sitting():
    sitting = Sitting(SavedLedger(None))
    seat(sitting, "Ann", "Ben")
    return sitting


def names(sitting):
    return tuple(map(str, sitting.table.seating.players))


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
    assert sitting.table.position.marks == 0
    seat(sitting, "Ann", "Ben")
    assert sitting.score == (0, 1, 0)


def test_one_level_does_not_answer_for_the_moves_of_another(sitting):
    sitting.seats.face(EASY)
    play(sitting, "14")
    sitting.seats.face(HARD)
    assert not sitting.is_counted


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
    sitting.seats.change_players(sitting.table.seating.with_computer(EASY, Side.O))
    assert names(sitting) == ("Ben", "Computer (Hard)")
    sitting.seats.change_players(sitting.table.seating.with_computer(None))
    assert names(sitting) == ("Ben", "Ann")


def test_help_is_marked_for_whoever_had_it(sitting):
    play(sitting, "1")
    sitting.ask_for_hint()
    play(sitting, X_WINS[1:])
    assert sitting.table.result.helped == {Side.O}
    sitting.undo()
    sitting.redo()
    assert sitting.table.result.helped == set(Side)
    assert sitting.score == (1, 0, 0)
    sitting.new_game()
    play(sitting, X_WINS)
    assert not sitting.table.result.helped


def test_there_is_no_hint_on_the_computers_turn(sitting):
    seat(sitting, Level.EASY, "Ben")
    sitting.ask_for_hint()
    assert sitting.thoughts.hint is None
    assert sitting.table.helped == set()


def test_the_congratulation_varies(sitting):
    sitting.rng.seed(0)
    heard = set()
    for _ in range(100):
        play_games(sitting, X_WINS)
        heard.add(sitting.congratulation())
    assert heard == {message() for message in WIN_MESSAGES}


@pytest.mark.parametrize("length", [3, 5, 7])
def test_a_match_alternates_replays_draws_and_ends_at_a_majority(sitting, length):
    sitting.start_match(length)
    openers = []
    for number in range(length + 2):
        assert sitting.table.match.winner is None
        openers.append(sitting.table.position.turn.name)
        play(sitting, DRAW if number < 2 else X_WINS)  # whoever opens wins
        if not sitting.table.match.winner:
            sitting.new_game()
    assert "".join(openers) == ("XO" * 5)[: length + 2]
    assert sitting.table.match.winner == Side.X
    assert sitting.table.match.score == (length // 2 + 1, length // 2, 2)
    sitting.undo()
    assert sitting.table.match.winner is None
    sitting.redo()
    sitting.new_game()
    assert sitting.table.match.length == length
    assert sitting.table.match.games == ()


def test_abandoning_a_game_of_a_match_does_not_pass_the_opening(sitting):
    sitting.start_match(3)
    play_games(sitting, X_WINS, "15")
    assert sitting.table.position.turn is Side.O


def opener(sitting):
    return sitting.table.history.start.turn.name


@pytest.mark.parametrize(
    "clear",
    [
        Sitting.new_game,
        Sitting.reset_score,
        lambda sitting: sitting.start_match(3),
        lambda sitting: seat(sitting, "Ben", "Ann"),
        lambda sitting: sitting.follow_deletion(sitting.table.result.token),
    ],
)
@pytest.mark.parametrize(("takes_turns", "next_opener"), [(True, "O"), (False, "X")])
def test_whatever_clears_a_finished_game_keeps_to_taking_turns(
    sitting, clear, takes_turns, next_opener
):
    sitting.seats.takes_turns = takes_turns
    play(sitting, X_WINS)
    clear(sitting)
    assert sitting.table.position.marks == 0
    assert opener(sitting) == next_opener


def test_a_match_goes_on_from_whoever_opened_the_game_under_way(sitting):
    sitting.seats.takes_turns = True
    play_games(sitting, DRAW)
    sitting.seats.takes_turns = False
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
    for who, symbol in zip(sitting.table.seating.players, own, strict=True):
        sitting.ledger.note(who, SYMBOL, symbol.strip())
    assert "".join(sitting.symbols) == shown
    assert sitting.ledger.notes(Who("Ben"))[SYMBOL] == own[1].strip()


def test_a_game_keeps_its_token_through_undo_and_another_ending(sitting):
    play(sitting, X_WINS)
    token = sitting.table.result.token
    sitting.undo()
    play(sitting, "96")
    assert sitting.table.result.token == token
    assert sitting.score == (0, 1, 0)
    sitting.new_game()
    play(sitting, X_WINS)
    assert sitting.table.result.token != token


def test_each_game_has_its_own_score_and_match(sitting):
    sitting.start_match(3)
    play(sitting, X_WINS)
    sitting.seats.switch_to(ULTIMATE)
    assert sitting.score == (0, 0, 0)
    assert sitting.table.match is None
    sitting.start_match(3)
    first = sitting.table.position.turn
    play_squares(sitting, random_game(0, Outcome.X_WINS))
    assert sitting.score.wins(first) == sitting.table.match.score.wins(first) == 1
    sitting.undo()
    assert sitting.score == (0, 0, 0)
    sitting.seats.switch_to(CLASSIC)
    assert sitting.score == (1, 0, 0)


@pytest.fixture
def nameless_winner():
    """Player 1 has a win, a prize and a lesson."""
    sitting = Sitting(SavedLedger(None))
    play(sitting, X_WINS)
    sitting.claim_prize("★")
    sitting.ledger.note(Who("Player 1"), "win")
    return sitting


def test_nothing_passes_to_a_name_that_is_only_typed(nameless_winner):
    seat(nameless_winner, "Mia", "")
    assert nameless_winner.score == (0, 0, 0)
    assert nameless_winner.ledger.notes(Who("Mia")) == {}
    assert not any(map(nameless_winner.ledger.has_a_past, [Who("Mia"), Who("Zoe")]))
    assert nameless_winner.ledger.has_a_past(Who("Player 1"))


def test_everything_passes_to_whoever_says_that_it_is_theirs(nameless_winner):
    sitting = nameless_winner
    sitting.seats.rename(Who("Player 1"), Who("Mia"))
    assert names(sitting) == ("Mia", "Player 2")
    assert sitting.score == (1, 0, 0)
    assert sitting.table.result.winner == Who("Mia")
    assert sitting.ledger.notes(Who("Mia")) == {SYMBOL: "★", "win": ""}
    assert sitting.ledger.people() == [Who("Mia"), Who("Player 2")]
    sitting.undo()
    assert sitting.is_counted
    assert sitting.score == (0, 0, 0)
    seat(sitting, "", "")
    assert sitting.score == (0, 0, 0)
    assert sitting.symbols == ("X", "O")


def test_a_rename_adds_two_scores_against_the_same_rival(sitting):
    play_games(sitting, X_WINS, DRAW)
    seat(sitting, "Ben", "Anne")
    play_games(sitting, X_WINS, O_WINS)
    sitting.seats.rename(ANN, Who("Anne"))
    assert sitting.score == (1, 2, 1)


def test_starting_over_takes_the_lessons_and_leaves_the_prize(nameless_winner):
    nameless_winner.ledger.start_over(Who("Player 1"))
    assert nameless_winner.ledger.notes(Who("Player 1")) == {SYMBOL: "★"}


def test_the_last_200_games_are_remembered_the_newest_first(sitting):
    play_games(sitting, O_WINS, DRAW, *[X_WINS] * 199)
    outcomes = [result.outcome for result in sitting.ledger.games_of(ANN, CLASSIC)]
    assert outcomes == [Outcome.X_WINS] * 199 + [Outcome.DRAW]
    assert sitting.ledger.games_of(ANN, ULTIMATE) == []
    assert sitting.ledger.games_of(Who("Cy"), CLASSIC) == []


def test_each_game_keeps_its_own_board_and_level(sitting):
    sitting.seats.face(HARD)
    play(sitting, "15")
    sitting.seats.switch_to(ULTIMATE)
    assert sitting.table.seating.computer.number == 1
    seat(sitting, "Ann", 4)
    sitting.play((4, 4))
    sitting.seats.switch_to(CLASSIC)
    assert sitting.table.position.text == "x...o...."
    assert sitting.table.seating.computer == HARD
    sitting.seats.switch_to(ULTIMATE)
    assert sitting.table.history.last_square == (4, 4)
    assert sitting.table.seating.computer.number == 4


@pytest.mark.parametrize(("moves", "draws"), [(DEAD_GAME, 1), (DEAD_GAME[:-1], 0)])
def test_leaving_a_dead_game_scores_the_draw(sitting, moves, draws):
    sitting.seats.switch_to(ULTIMATE)
    play_squares(sitting, moves)
    assert sitting.score == (0, 0, 0)
    sitting.new_game()
    assert sitting.score == (0, 0, draws)


def test_a_practice_game_is_not_counted_and_loses_no_game(sitting):
    sitting.seats.face(MEDIUM)
    play(sitting, O_WINS)
    loss = sitting.table.result
    sitting.new_game()
    play(sitting, "97")
    sitting.seats.practise(loss.game, loss.players, loss.history.seek(4).then())
    assert sitting.table.position.text == "xxo.o...."
    assert sitting.table.seating.computer == MEDIUM
    assert not sitting.table.redone
    play(sitting, "794")
    assert sitting.table.position.winner is Side.X
    assert sitting.prize_winner is None
    assert sitting.score == (0, 1, 0)
    sitting.undo()
    sitting.seats.face(None)
    sitting.seats.end_practice()
    assert sitting.table.position.text == "......o.x"
    assert names(sitting) == ("Ann", "Computer (Medium)")
    assert sitting.ledger.games_of(ANN, CLASSIC) == [loss]


@pytest.mark.parametrize(("level", "offered"), [(EASY, MEDIUM), (HARD, PERFECT), (PERFECT, None)])
def test_a_win_without_help_marks_the_level_and_offers_the_next(sitting, level, offered):
    sitting.seats.face(level)
    play(sitting, X_WINS)
    assert sitting.offer.opponent == offered
    assert sitting.ledger.levels_beaten(ANN, CLASSIC) == {level}
    assert sitting.ledger.levels_beaten(ANN, ULTIMATE) == set()
    assert sitting.ledger.levels_beaten(Who("Ben"), CLASSIC) == set()


@pytest.mark.parametrize("moves", [X_WINS, O_WINS, DRAW])
def test_with_help_no_level_is_beaten(sitting, moves):
    sitting.seats.face(MEDIUM)
    sitting.ask_for_hint()
    play(sitting, moves)
    assert sitting.offer is None
    assert sitting.ledger.levels_beaten(ANN, CLASSIC) == set()


@pytest.mark.parametrize(
    ("level", "earlier", "offered"),
    [
        (HARD, [O_WINS, O_WINS], MEDIUM),
        (HARD, [X_WINS, O_WINS, O_WINS], MEDIUM),
        (HARD, [O_WINS], None),
        (HARD, [O_WINS, DRAW, O_WINS], None),
        (EASY, [O_WINS, O_WINS], None),
    ],
)
def test_three_losses_in_a_row_offer_the_level_below(sitting, level, earlier, offered):
    sitting.seats.face(level)
    play_games(sitting, *earlier)
    play(sitting, O_WINS)
    assert (sitting.offer and sitting.offer.opponent) == offered


def test_no_level_is_offered_in_a_match(sitting):
    sitting.seats.face(EASY)
    sitting.start_match(3)
    play(sitting, X_WINS)
    assert sitting.offer is None


def test_the_hint_is_the_coachs_whatever_the_level(sitting):
    seat(sitting, Level.MEDIUM, "Ann")
    play(sitting, "159")
    sitting.ask_for_hint()
    assert sitting.thoughts.hint.square == hint(sitting.table.position).square
    assert sitting.thoughts.hint.square in map(square, "2468")
    play(sitting, "2")
    assert sitting.thoughts.hint is None
    assert not sitting.thoughts.wants_hint


def test_the_computer_thinks_and_moves_and_nobody_moves_for_it(sitting):
    sitting.seats.face(PERFECT)
    play(sitting, "1")
    with pytest.raises(ComputersSeat):
        sitting.press((2, 2), Side.O)
    think(sitting)
    sitting.move_for_computer()
    assert sitting.table.position.text == "x...o...."
    assert not sitting.think()
    assert sitting.thoughts.reply is None


@pytest.mark.parametrize(("moves", "helped"), [("", set()), ("1", {Side.O})])
def test_the_squares_values_are_help_except_on_an_empty_board(sitting, moves, helped):
    sitting.show_values(True)
    play(sitting, moves)
    assert sitting.values_are_shown
    assert sitting.table.helped == helped
    sitting.seats.switch_to(ULTIMATE)
    sitting.play((4, 4))
    assert not sitting.values_are_shown
    assert sitting.table.helped == set()


def test_on_a_free_move_one_key_picks_a_board_and_the_next_a_square(sitting):
    sitting.seats.switch_to(ULTIMATE)
    sitting.press((0, 0))
    sitting.take_pick_back()
    sitting.press((2, 1))
    assert sitting.thoughts.picked == (2, 1)
    sitting.press((0, 2))
    assert sitting.table.history.last_square == (6, 5)
    assert sitting.thoughts.picked is None
    sitting.press((1, 0))
    assert sitting.table.history.last_square == (1, 6)


@pytest.mark.parametrize(
    ("level", "moves", "is_best"),
    [(PERFECT, DRAW, True), (HARD, DRAW, False), (PERFECT, O_WINS, False)],
)
def test_a_draw_against_perfect_is_the_best_result(sitting, level, moves, is_best):
    sitting.seats.face(level)
    play(sitting, moves)
    assert sitting.table.result.is_best_possible == is_best
    assert sitting.prize_winner is None


def test_deleting_a_game_takes_it_out_of_the_match(sitting):
    sitting.start_match(3)
    play(sitting, X_WINS)
    token = sitting.table.result.token
    sitting.new_game()
    play(sitting, DRAW)
    sitting.follow_deletion(token)
    assert sitting.table.match.score == (0, 0, 1)
    assert sitting.table.is_over


def test_a_rename_keeps_the_match_and_two_who_have_played_stay_two(sitting):
    sitting.start_match(3)
    play_games(sitting, DRAW)
    play(sitting, "1")
    sitting.seats.rename(ANN, Who("Anne"))
    assert sitting.table.match.score == (0, 0, 1)
    assert sitting.is_counted
    with pytest.raises(Unavailable, match="have played each other"):
        sitting.seats.rename(Who("Anne"), Who("Ben"))


def test_undoing_a_win_takes_back_that_one_alone(sitting):
    play_games(sitting, X_WINS, X_WINS)
    play(sitting, X_WINS)
    sitting.undo()
    assert sitting.score == (2, 0, 0)


def test_a_move_for_the_side_that_is_not_on_turn_is_refused(sitting):
    with pytest.raises(OutOfTurn):
        sitting.play(square(1), Side.O)
    sitting.seats.face(EASY)
    sitting.play(square(1))
    with pytest.raises(OutOfTurn):
        sitting.play(square(2))


def test_a_hint_is_wanted_until_the_next_move(sitting):
    sitting.ask_for_hint()
    assert sitting.thoughts.wants_hint
    play(sitting, "1")
    assert not sitting.thoughts.wants_hint


@pytest.mark.parametrize("token", ["0", "z"])
def test_deleting_another_game_leaves_the_finished_one_on_the_board(sitting, token):
    play(sitting, X_WINS)
    sitting.follow_deletion(token)
    assert sitting.table.is_over


def test_starting_over_takes_every_kind_of_lesson():
    ledger = SavedLedger(None)
    for item in ("block", SYMBOL, "win"):
        ledger.note(ANN, item, "*")
    ledger.start_over(ANN)
    assert ledger.notes(ANN) == {SYMBOL: "*"}


def test_a_rename_moves_a_learner_and_makes_up_nobody():
    ledger = SavedLedger(None)
    ledger.note(ANN, "win")
    ledger.rename(ANN, Who("Eve"))
    ledger.rename(Who("Nobody"), Who("Zed"))
    assert ledger.people() == [Who("Eve")]


@pytest.mark.parametrize("renamed", ["Ann", "Ben"])
def test_a_rename_of_either_player_keeps_their_score_and_their_match(sitting, renamed):
    sitting.start_match(3)
    play_games(sitting, X_WINS)
    sitting.seats.rename(Who(renamed), Who("Eve"))
    assert sitting.score == (1, 0, 0)
    assert sitting.table.match.score == (1, 0, 0)


@pytest.mark.parametrize(("old", "new"), [("Ann", "Zed"), ("Zed", "Ann")])
def test_two_who_become_one_lose_their_match(sitting, old, new):
    seat(sitting, "Ann", "Zed")
    sitting.start_match(3)
    play(sitting, "15")
    sitting.seats.rename(Who(old), Who(new))
    assert sitting.table.match is None


def test_a_win_at_one_game_is_nothing_at_the_other(sitting):
    sitting.seats.switch_to(ULTIMATE)
    seat(sitting, "Ann", 1)
    play_squares(sitting, random_game(0, Outcome.X_WINS))
    assert sitting.ledger.levels_beaten(ANN, ULTIMATE)
    assert not sitting.ledger.levels_beaten(ANN, CLASSIC)
    assert not sitting.ledger.games_of(ANN, CLASSIC)


@pytest.mark.parametrize("level", range(1, 11))
def test_losing_at_any_level_but_the_first_offers_the_one_just_below(sitting, level):
    sitting.seats.switch_to(ULTIMATE)
    seat(sitting, "Ann", level)
    for _ in range(3):
        sitting.new_game()
        play_squares(sitting, random_game(0, Outcome.O_WINS))
    assert (sitting.offer.opponent.number if sitting.offer else 0) == level - 1


def test_a_rename_leaves_other_peoples_scores_alone(sitting):
    play_games(sitting, X_WINS)
    sitting.seats.rename(Who("Zed"), Who("Eve"))
    assert sitting.score == (1, 0, 0)
