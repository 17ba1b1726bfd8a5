"""The console game: part E of the assignment, and input as people type it."""

import io
import os
import signal
import subprocess
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from positions import DEAD_GAME, DRAW, X_WINS, ultimate_squares
from screen import PLAY_WITHOUT_TK, run
from script import CONSOLE, Script, as_input, console, typed
from sittings import random_game, standings
from tictac_gui import Level, Position, TicTac, hint
from tictac_gui.console.play_sitting import play_sitting
from tictac_gui.console.terminal import StandardTerminal
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.rules import Outcome
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words import languages

GOODBYE = "Thanks for playing!"


def sitting(*answers):
    script = Script(*answers)
    play_sitting(script, SavedLedger(None))
    assert script.answers == []
    assert script.lines[-1] == GOODBYE
    return script


def move(*answers):
    """The square that the answers end on, and the complaints on the way."""
    game = TicTac(terminal=Script(*answers))
    game.player1.user_move()
    complaints = [line for line in game.terminal.lines[1:] if line not in game.terminal.questions]
    return game.history.moves[0].square, complaints


def read_until(stream, ending):
    seen = b""
    while not seen.endswith(ending):
        byte = os.read(stream, 1)
        assert byte, seen
        seen += byte
    return seen


def test_it_asks_for_names_moves_a_new_symbol_and_another_game_in_that_order():
    script = sitting("Ada", "Ben", *typed(X_WINS), "yes", "#", "y", *typed(DRAW), "no")
    assert script.questions == [
        "Player 1, what is your name? ",
        "Player 2, what is your name? ",
        *(["Ada (X), which row? ", "Ben (O), which row? "] * 3)[:5],
        "Ada, would you like a new symbol as your prize? (yes/no) ",
        "Which symbol? ",
        "Play again? (yes/no) ",
        *(["Ada (#), which row? ", "Ben (O), which row? "] * 5)[:9],
        "Play again? (yes/no) ",
    ]


def test_wins_add_up_over_a_sitting():
    script = sitting("Ada", "Ben", *typed(X_WINS), "n", "Y", *typed(X_WINS), " NO ", "No.")
    counts = [line for line in script.lines if "has won" in line]
    assert counts == ["Ada has won 1 time.", "Ada has won 2 times."]


def test_the_winner_is_asked_for_a_symbol_until_it_is_usable():
    script = sitting("", "", *typed(X_WINS), "y", "O", "o", "", "ab", "|", " q ", "n")
    assert script.questions.count("Which symbol? ") == 6
    assert "From now on you are Player 1 (q)." in script.lines


def test_a_name_is_asked_for_until_it_is_usable():
    script = sitting("a" * 41, "Player 2", "PLAYER 2", "", "1 1", "quit")
    assert script.questions[-2:] == ["Player 2 (X), which row? ", "Player 1 (O), which row? "]
    assert "The two players need different names. Add an initial to one." in script.lines


def test_only_yes_or_no_answers_a_question():
    assert '"maybe" is not yes or no.' in sitting("", "", *typed(DRAW), "maybe", "n").lines


@pytest.mark.parametrize(
    "answers",
    [["2", "3"], [" 2 ", "\t3\r"], ["\ufeff2", "03"], ["٢", "३"], ["2", "2 3"]]
    + [[both] for both in ("2 3", "2,3", "(2, 3)", "[2;3]", " ( 2 , 3 ) ", "（２，３）", "2\xa03")],
    ids=ascii,
)
def test_a_move_is_taken_as_people_type_it(answers):
    assert move(*answers) == ((1, 2), [])


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "abc",
        "0",
        "4",
        "-1",
        "1.5",
        "²",
        "②",
        "23",
        "1 4",
        "1 2 3",
        "1" * 5000,
        "\x1b[A",
        "\ufffd",
    ],
    ids=lambda answer: ascii(answer[:8]),
)
def test_anything_else_gets_one_short_line_and_the_same_question(answer):
    for answers in ((answer, "2", "3"), ("2", answer, "3")):
        square, (complaint,) = move(*answers)
        assert square == (1, 2)
        assert complaint.isprintable()
        assert len(complaint) < 80


def test_a_complaint_names_the_fault():
    assert move("4", "2 x", "2", "", "1 1", "3")[1] == [
        '"4" is not a row. Type a number from 1 to 3.',
        '"x" is not a column. Type a number from 1 to 3.',
        "You typed nothing.",
        "You have chosen the row already. Type just the column.",
    ]


@pytest.mark.parametrize("answers", [["quit"], ["2", " QUIT "], [*typed(DRAW), "quit"]])
def test_quit_ends_the_sitting_at_once(answers):
    assert len(sitting("", "", *answers).questions) == 2 + len(answers)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.text() | st.sampled_from([*"123yn", "hint", "undo"]), max_size=60))
def test_no_answers_can_crash_it_or_reach_the_terminal_as_control_codes(answers):
    script = Script(*answers)
    play_sitting(script, SavedLedger(None))
    assert script.lines[-1] == GOODBYE
    assert not any(c < " " and c != "\n" for c in "".join(script.lines))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"], ids=ascii)
def test_a_whole_game_plays_from_a_pipe(encoding, line_end):
    answers = line_end.join(["Zoë", "小明", *typed(X_WINS), "n", "n"])
    assert "\nZoë has won 1 time.\n" in console(answers.encode(encoding))


def test_bytes_that_are_not_utf8_get_one_line_each():
    output = console(b"Zo\xeb\nAda\nBen\n\xff\xfe\n1 1\n")
    assert output.count("\nThat answer has bytes that are not readable text (UTF-8).\n") == 2
    assert output.endswith(f"Ben (O), which row? \n{GOODBYE}\n")


def test_a_terminal_that_cannot_print_a_symbol_keeps_its_columns():
    answers = as_input("Zoë", "", *typed(X_WINS), "y", "中", "y", *typed("12"))
    assert "1 | ?? | O  |    |" in console(answers, PYTHONIOENCODING="ascii")


@pytest.mark.posix
@pytest.mark.parametrize(("ending", "status"), [("Ctrl-C", 130), ("Ctrl-D", 0)])
def test_a_real_terminal_can_be_left_politely(ending, status):
    keyboard, terminal = os.openpty()
    with subprocess.Popen(CONSOLE, stdin=terminal, stdout=terminal, stderr=subprocess.PIPE) as game:
        os.close(terminal)
        os.write(keyboard, b"\xff\nAda\nBen\n")
        assert b"not readable" in read_until(keyboard, b"Ada (X), which row? ")
        if ending == "Ctrl-C":
            game.send_signal(signal.SIGINT)
        else:
            os.write(keyboard, b"\x04")
        read_until(keyboard, GOODBYE.encode())
        assert game.wait() == status
        assert game.stderr.read() == b""
    os.close(keyboard)


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(CONSOLE, input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert result.returncode == 0
    assert result.stderr == b""


@pytest.mark.posix
@pytest.mark.parametrize("closing", ["<&-", ">&-"])
def test_a_missing_stream_ends_it_quietly(closing):
    command = ["sh", "-c", f'"$@" {closing}', "sh", *CONSOLE]
    result = subprocess.run(command, input=b"", capture_output=True)
    assert result.returncode == 0
    assert result.stderr == b""


def test_hint_gives_a_square_and_a_reason_and_asks_again():
    script = sitting("", "", *typed("1425"), "HINT", "quit")
    assert script.lines[-3:-1] == [
        "Try row 1, column 3. This move completes the top row, and wins.",
        "Player 1 (X), which row? ",
    ]


def test_undo_goes_back_any_number_of_moves():
    script = sitting("Ada", "Ben", *typed("15"), "undo", "2", "Undo", "undo", "quit")
    assert [question[:3] for question in script.questions[2:]] == (
        ["Ada", "Ben", "Ada", "Ben", "Ben", "Ada", "Ada"]
    )
    assert script.lines[-5:-2:2] == [f"\n{TicTac()}", "There is no move to undo."]


def test_the_turning_point_comes_before_the_questions():
    script = sitting("Ada", "Ben", *typed("15263"), "n", "n")
    assert script.lines[-4] == (
        "The turning point was move 4: Ben (O), row 2, column 3.\n"
        "Better was row 1, column 3. This move blocks the top row."
    )
    assert "Neither side made a mistake." in sitting("", "", *typed(DRAW), "n").lines


def test_the_computer_is_player_2_and_is_asked_nothing():
    output = console(as_input("Ada", "1 2", "undo", *typed("2143678")), "--computer", "Perfect")
    assert output.count("your name?") == 1
    assert "Computer (O) plays row " in output
    assert "Computer (O), which" not in output


def test_a_computer_that_wins_is_offered_no_symbol():
    script = Script("Computer", *typed("123456789"))
    play_sitting(script, SavedLedger(None), CLASSIC.find_opponent(Level.PERFECT))
    assert "Computer 2 has won 1 time." in script.lines
    assert not any("symbol" in question for question in script.questions)


@pytest.mark.parametrize("word", ["help", " HELP ", "?"])
def test_help_says_what_can_be_typed_and_asks_again(word):
    square, (explanation,) = move(word, "2 3")
    assert square == (1, 2)
    assert all(word in explanation for word in ("row and a column", "hint", "undo", "quit"))


def test_a_very_long_line_is_refused_without_being_held(monkeypatch, capsys):
    lines = io.BytesIO(b"1" * 20_000_000 + b"\n2 3\n")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(lines))
    game = TicTac(terminal=StandardTerminal())
    tracemalloc.start()
    game.player1.user_move()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert game.grid[1][2] == "X"
    assert peak < 1_000_000
    assert capsys.readouterr().out.count("too long: the limit is 10,000 characters") == 1


def test_a_line_of_exactly_the_limit_is_read():
    assert "Ben (O), which" in console(b"Ada\nBen\n" + b"2 3".rjust(10_000) + b"\n")


@pytest.mark.posix
def test_a_line_that_never_ends_is_given_up():
    with open("/dev/zero") as zeros:
        result = subprocess.run(CONSOLE, stdin=zeros, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "too long" in result.stderr


@pytest.mark.parametrize(("first", "is_praised"), [([], True), (["hint"], False)])
def test_a_draw_against_perfect_is_praised_unless_there_was_help(first, is_praised):
    class Flawless(Script):
        def ask(self, question):
            if self.answers or "row" not in question:
                return super().ask(question)
            board = [line for line in self.lines if "---" in line][-1].split("\n")[3::2]
            marks = "".join(line[4::4] for line in board).replace(" ", ".")
            return "{} {}".format(*(index + 1 for index in hint(Position.parse(marks)).square))

    script = Flawless("Ada", *first)
    play_sitting(script, SavedLedger(None), CLASSIC.find_opponent(Level.PERFECT))
    assert "It's a tie." in script.lines
    assert any("best result there is" in line for line in script.lines) == is_praised


def test_help_and_board_answer_at_every_prompt_but_a_names():
    asides = "help", "board"
    script = sitting(
        "help",
        "board",
        *asides,
        "1",
        *asides,
        "1",
        *typed("4253"),
        *asides,
        "y",
        *asides,
        "?",
        *asides,
        "n",
    )
    assert (
        script.lines.count(
            "Row 1: empty, empty, empty.\n"
            + "Row 2: empty, empty, empty.\nRow 3: empty, empty, empty."
        )
        == 2
    )
    assert (
        sum(
            line.endswith("Row 2: O, O, empty.\nRow 3: empty, empty, empty.")
            for line in script.lines
        )
        == 3
    )
    assert sum("Type " in line for line in script.lines) == 5
    assert "From now on you are help (?)." in script.lines


def test_ultimate_is_played_scored_and_kept_apart_in_the_console():
    moves = random_game(0, Outcome.O_WINS)
    answers = [f"{row + 1} {col + 1}" for row, col in moves]
    output = console(as_input("Ada", "Ben", *answers, "n", "n"), "--game", "Ultimate")
    assert "Ben has won 1 time." in output
    assert run(*PLAY_WITHOUT_TK, "--scores") == "No games have been finished yet.\n"
    table = run(*PLAY_WITHOUT_TK, "--scores", "--game", "ultimate").splitlines()
    assert [line.split() for line in table[1:]] == [["Ben", "1", "0", "0"], ["Ada", "0", "0", "1"]]


def test_ultimate_draws_its_board_and_says_where_to_play_and_why_not():
    script = Script("Ada", "Ben", "10 1", "5 6", "1 1", "board", "undo", "quit")
    play_sitting(script, SavedLedger(None), game=ULTIMATE)
    told = "\n".join(script.lines)
    assert '"10" is not a row. Type a number from 1 to 9.' in told
    assert (
        "    1 2 3   4 5 6   7 8 9\n  -------------------------\n1 | . . . | . . . | . . . |"
        in told
    )
    assert "5 | . . . | . . X | . . . |" in told
    assert "That square is in another small board. Play in rows 4 to 6, columns 7 to 9." in told
    assert script.questions[-1] == "Ada (X), which row? "


def ultimate_sitting(squares, *answers, ledger=None):
    moves = [f"{row + 1} {col + 1}" for row, col in squares]
    script = Script("Ada", "Ben", *moves, *answers)
    play_sitting(script, ledger or SavedLedger(None), game=ULTIMATE)
    return script


def test_board_in_ultimate_says_the_board_in_play_and_who_has_won_which():
    script = ultimate_sitting(ultimate_squares("44 22 54 52 64"), "board")
    assert script.lines[-3].splitlines() == [
        "Small board in play: bottom left.",
        *(f"Row {row}: empty, empty, empty." for row in (1, 2, 3)),
        "Won by X: centre.",
        "For another small board, type for example: board top left",
    ]


def test_another_board_can_be_asked_for_by_name():
    script = ultimate_sitting(ultimate_squares("44 22"), "Board top-left")
    assert script.lines[-3].splitlines()[::2] == [
        "Small board: top left.",
        "Row 2: empty, O, empty.",
    ]


@pytest.mark.parametrize(
    ("name", "square"),
    [
        ("top middle", (0, 1)),
        (" The Top-Centre. ", (0, 1)),
        ("centre", (1, 1)),
        ("CENTER", (1, 1)),
        ("bottom  left", (2, 0)),
    ],
)
def test_a_square_can_be_named_as_the_coach_names_it(name, square):
    assert move(name) == (square, [])


@pytest.mark.parametrize(
    ("code", "name"), [("de", "Oben Links"), ("ja", "左上"), ("ru", "top left")]
)
def test_a_square_is_named_in_the_language_in_use_or_in_english(code, name):
    languages.use(languages.find(code))
    assert move(name) == ((0, 0), [])


def test_in_ultimate_a_name_is_a_square_of_the_board_in_play_or_else_picks_a_board():
    script = ultimate_sitting([], "centre", "top right", "bottom left")
    board = [line for line in script.lines if "---" in line][-1]
    assert "4 | . . . | . . X | . . . |" in board
    assert "3 | . . . | . . . | O . . |" in board


def test_quit_is_taken_in_place_of_a_symbol():
    assert sitting("", "", *typed(X_WINS), "y", "quit").questions[-1] == "Which symbol? "


@pytest.mark.parametrize(("moves", "is_dead"), [(DEAD_GAME, True), (DEAD_GAME[:-1], False)])
def test_a_dead_game_is_told_and_quitting_it_scores_the_draw(moves, is_dead):
    script = ultimate_sitting(moves, "quit", ledger=SavedLedger(SavedFile()))
    assert any("Nobody can win any more." in line for line in script.lines) == is_dead
    assert standings(game=ULTIMATE) == ({"Ada": (0, 1, 0), "Ben": (0, 1, 0)} if is_dead else {})


def test_the_console_names_the_turning_point_of_ultimate():
    script = ultimate_sitting(random_game(0, Outcome.O_WINS))
    (told,) = [line for line in script.lines if line.startswith("The turning point")]
    assert "Ada (X), row" in told
    assert "Better was row" in told


def test_a_number_is_a_level_of_ultimate():
    output = console(as_input("Ada", "5 5"), "--computer", "4")
    assert "Computer (O) plays row " in output
    assert "Play in rows" in output
