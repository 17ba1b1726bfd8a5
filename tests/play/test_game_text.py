"""Copy Game's text, and what people really paste."""

import pytest

from positions import DEAD_GAME, X_WINS, square
from sittings import play, play_squares, random_game, seat
from tictac_gui import Side
from tictac_gui.engine.classic.classic_game import CLASSIC
from tictac_gui.engine.ultimate.ultimate_game import ULTIMATE
from tictac_gui.play.game_text import read_game, text_of
from tictac_gui.play.sitting import Sitting
from tictac_gui.storage.saved_ledger import SavedLedger
from tictac_gui.words import languages

MOVES = ((4, 4), (3, 3), (1, 2), (4, 8))


def test_the_copy_reads_well():
    sitting = Sitting(SavedLedger(None))
    seat(sitting, "Ann", "R2 D2")
    play(sitting, X_WINS)
    assert text_of(sitting.table.result).splitlines() == [
        *("Tic-Tac-Toe: Classic", "X: Ann", "O: R2 D2", "X wins!"),
        *("Moves (row and column):", "11 21 12 22 13"),
    ]


@pytest.mark.parametrize("language", languages.LANGUAGES, ids=lambda language: language.code)
@pytest.mark.parametrize("moves", [random_game(1), DEAD_GAME, [(0, 0), (1, 1)]], ids=len)
def test_our_own_text_comes_back_whole_from_any_language_and_any_chat(language, moves):
    sitting = Sitting(SavedLedger(None))
    sitting.seats.switch_to(ULTIMATE)
    seat(sitting, "55 44 23 Classic", 6)
    sitting.take_turns(True)
    sitting.new_game()
    play_squares(sitting, moves)
    sent = sitting.game_so_far()
    with languages.using(language):
        text = text_of(sent)
    quoted = "Look, 3 tries!\r\n" + "".join(f"> > {line}\r\n" for line in text.splitlines())
    for pasted in (text, f"{quoted}\r\nSee you at 10:30.\r\n12"):
        got = read_game(pasted, CLASSIC)
        assert (got.game, got.players, got.squares) == (ULTIMATE, sent.players, tuple(moves))
        assert got.opener is Side.O
    assert read_game(" ".join(text.split()), CLASSIC).squares == tuple(moves)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "55 44 23 59",
            "55, 44, 23, 59.",
            "55,44,23,59",
            "\ufeff55\n44\r\n23\n\n59\n",
            "A: `55 44 23 59`",
        ),
        *(
            "> 55 44\n> 23 59.",
            "(5, 5) (4, 4) (2, 3) (5, 9)",
            "1. 55 2. 44 3. 23 4. 59",
            "５５　４４、２３ ５９。",
        ),
        *(
            "Player 1 v Player 22\n55 44 23 59",
            "[12:30] Ann 99: 55 44 23 59",
            "try 55 44 23 59 please",
        ),
        "X: 11\nO: 22\n55\xa044\t23;59",
    ],
)
def test_bare_moves_are_taken_however_they_are_typed(text):
    assert read_game(text, CLASSIC).squares == MOVES


def test_moves_that_could_be_either_game_are_the_one_in_view():
    assert [read_game("11 22", game).game for game in (CLASSIC, ULTIMATE)] == [CLASSIC, ULTIMATE]
    assert read_game("11 22 33", ULTIMATE).squares == tuple(map(square, "159"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11 22 11", r"Move 3 \(11\) cannot be played. That square is already taken."),
        ("55 11", r"Move 2 \(11\) .* another small board"),
        ("11 21 12 22 13 33", r"Move 6 \(33\) .* The game is over."),
        ("55 40", r"Move 2 \(40\) .* no such square"),
        ("55 4x 23 59", r"Move 2 \(4x\) .* two digits"),
        ("55 444 23", r"Move 2 \(444\) .* two digits"),
        ("Dear Ann", "no moves"),
        ("", "no moves"),
        ("5" * 10_001, "the limit is 10,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_move_and_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_game(text, CLASSIC)


def copied(moves):
    sitting = Sitting(SavedLedger(None))
    sitting.seats.switch_to(ULTIMATE)
    play_squares(sitting, moves)
    return text_of(sitting.game_so_far())


@pytest.mark.parametrize(
    "remark", [" :)", " PS: your turn", ":D", " see you at 10:30", "! 👍", "\n12 o'clock?"]
)
@pytest.mark.parametrize("length", [1, 2, 14, 16, 17, 31, 99])
def test_a_remark_after_the_last_move_costs_no_move(remark, length):
    moves = random_game(1)[:length]
    assert copied(moves).endswith("\n")
    assert read_game(copied(moves).rstrip() + remark, CLASSIC).squares == tuple(moves)


def test_moves_that_stop_short_of_the_stated_end_are_refused():
    lines = copied(random_game(1)).splitlines()
    with pytest.raises(ValueError, match="some may be missing"):
        read_game("\n".join(lines[:-1]), CLASSIC)
