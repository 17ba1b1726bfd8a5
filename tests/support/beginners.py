"""A class of two dozen, with what beginners write and hand in, packed as downloads are."""

import io
import zipfile

# Perfect, quick, and with no help from the game.
PERFECT = """
from functools import cache

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]

@cache
def value(board, me):
    other = "X" if me == "O" else "O"
    if any(all(board[int(i)] == other for i in line) for line in LINES):
        return -1
    free = [i for i in range(9) if board[i] == " "]
    return max((-value(board[:i] + me + board[i + 1 :], other) for i in free), default=0)

def best_squares(board, me):
    other = "X" if me == "O" else "O"
    free = [i for i in range(9) if board[i] == " "]
    worth = {i: -value(board[:i] + me + board[i + 1 :], other) for i in free}
    return [divmod(i, 3) for i in free if worth[i] == max(worth.values())]

def board_of(position):
    return position.text.upper().replace(".", " ")

def best(position):
    return best_squares(board_of(position), position.turn.name)
"""
FIRST = "def my_move(position):\n    return position.legal_moves[0]\n"
CS50 = """
X, O, EMPTY = "X", "O", None

def actions(board):
    return [(i, j) for i in range(3) for j in range(3) if board[i][j] is EMPTY]

def minimax(board):
    return actions(board)[-1]
"""
GAME_LOOP = """
print("Welcome!")
while True:
    try:
        row = int(input("Row? "))
    except:
        print("Try again")
"""
SCAN = "def my_move(position):\n    for r in range(3):\n        for c in range(3):\n"
SCAN += "            if {}:\n                return {}\n"


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


# Each pupil's files, whether they run, and words that their report has to have.
CLASS = {
    "Ann Lee": ({"player.py": PERFECT + "def my_move(p):\n    return best(p)[0]\n"}, True, ""),
    "Ben Brown": (
        {"player.py": FIRST.replace("return", "print('checking rows')\n    return")},
        True,
        "checking rows",
    ),
    "Cara Chen": ({"player.py": FIRST.replace("my_move", "myMove")}, False, "called myMove"),
    "Dev Desai": (
        {"p.py": "class P:\n    def my_move(self, p): pass\n"},
        False,
        "method of a class",
    ),
    "Eve Evans": ({"player.py.txt": FIRST}, False, "has to end in .py"),
    "Finn Fox": ({"work.ipynb": "{}"}, False, "is a notebook"),
    "Gus Gray": ({"Bot.java": "class Bot {}"}, False, "is not Python"),
    "Hana Ito": ({"bot.cpp": "int main() {}"}, False, "has to be compiled"),
    "Ivy Irwin": ({"player.py": "def my_move(position)\n    pass\n"}, False, "SyntaxError"),
    "Jo Jones": ({"player.py": FIRST.replace("return ", "")}, False, "return row, col"),
    "Kai King": ({"player.py": "def my_move(position):\n    return 5\n"}, False, "divmod"),
    "Lena Lee": (
        {"p.py": SCAN.format("position.rows[r][c] == ' '", "r + 1, c + 1")},
        False,
        "from 0, and not from 1",
    ),
    "Max Moss": (
        {"p.py": SCAN.format("position[r][c] == ' '", "r, c")},
        False,
        "position.rows[row][col]",
    ),
    "Nia Nash": (
        {"p.py": SCAN.format("position.at(r, c) is None", "r, c")},
        False,
        "position.at((row, col))",
    ),
    "Omar Ortiz": (
        {"p.py": SCAN.format("position.at((r, c)) != 'X'", "r, c")},
        False,
        "never equal to a letter",
    ),
    "Pia Park": ({"game.py": FIRST + GAME_LOOP}, True, ""),
    "Quinn Qi": (
        {"tictactoe.py": CS50, "runner.py": "import pygame, tictactoe"},
        True,
        'minimax([["X", ',
    ),
    "Rosa Ruiz": (
        {
            "main.py": "from player import pick\nmy_move = pick\n",
            "player.py": FIRST.replace("my_move", "pick"),
        },
        True,
        "",
    ),
    "Sam Shaw": (
        {"p.py": "import code\n" + FIRST.replace("[0]", "[code.LAST]"), "code.py": "LAST = -1"},
        True,
        "",
    ),
    "Tia Tan": (
        {
            "p.py": "import json\nN = json.load(open('book.json'))\n" + FIRST.replace("0", "N"),
            "book.json": "-1",
        },
        True,
        "",
    ),
    "Uma Usman": (
        {"work.zip": zipped({"work/player.py": FIRST, "__MACOSX/._player.py": "\0"})},
        True,
        "",
    ),
    "Vic Vega": ({"work.zip": "This is no zip."}, False, "damaged zip"),
    "Will Wu": ({"essay.docx": "PK"}, False, "is not a program"),
    "Zoë Müller": (
        {"random.py": "import random\ndef my_move(p):\n    return random.choice(p.legal_moves)\n"},
        True,
        "vary",
    ),
}


def as_moodle(path):
    files = {}
    for number, (name, (own, _, _)) in enumerate(CLASS.items(), 482_000):
        files |= {f"{name}_{number}_assignsubmission_file/{file}": own[file] for file in own}
    path.write_bytes(zipped(files))
    return path


def canvas_name(name):
    return "".join(reversed(name.lower().split()))


def as_canvas(path):
    files = {}
    for number, (name, (own, _, _)) in enumerate(CLASS.items(), 100):
        start = f"{canvas_name(name)}_{'LATE_' * (number % 3 == 0)}{number}"
        for upload, file in enumerate(own, 9000):
            sent_as = file.replace(".py", "-1.py") if number % 2 and file.endswith(".py") else file
            files[f"{start}_{upload}_{sent_as}"] = own[file]
    path.write_bytes(zipped(files))
    return path
