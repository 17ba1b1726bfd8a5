"""The window assignment, and nothing more. `docs/assignments.md` goes through it."""

import sys
import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))  # for use in a clone

from tictac_gui import Position, Side


class PopUp(tk.Toplevel):
    """A message that only its buttons can close. Each has a label, and an action or None."""

    def __init__(self, parent, lines, buttons):
        super().__init__(parent, padx=16, pady=12)
        self.transient(parent)
        self.geometry(f"+{parent.winfo_rootx() + 40}+{parent.winfo_rooty() + 40}")
        self.protocol("WM_DELETE_WINDOW", lambda: None)
        for line in lines:
            ttk.Label(self, text=line).pack(pady=4)
        for label, action in buttons.items():
            button = ttk.Button(self, text=label, command=partial(self.answer, action))
            button.pack(side="left", expand=True, padx=4, pady=8)
        button.bind("<Map>", self.take_over)

    def take_over(self, event):
        """Keep clicks and keys from the main window. That works only once this one is on screen."""
        self.grab_set()
        event.widget.focus_force()

    def answer(self, action):
        self.destroy()
        if action:
            action()


class Game(tk.Tk):
    def __init__(self):
        super().__init__()
        self.title("Tic-Tac-Toe")
        self.protocol("WM_DELETE_WINDOW", self.close)
        self.pop_up = None

        self.message = tk.Entry(self, justify="center", state="readonly")
        self.message.grid(row=0, column=0, columnspan=3, sticky="ew", padx=12, pady=12)
        self.board = tk.Text(self, width=5, height=5, font=("Courier", 36), state="disabled")
        self.board.grid(row=1, column=1)
        self.keypad(Side.X).grid(row=1, column=0, padx=12)
        self.keypad(Side.O).grid(row=1, column=2, padx=12)
        ttk.Button(self, text="New Game", command=self.new_game).grid(row=2, column=1, pady=12)
        self.show(Position())

    def keypad(self, side):
        frame = ttk.Frame(self)
        for row in range(3):
            for col in range(3):
                press = partial(self.press, side, (row, col))
                ttk.Button(frame, text=side.name, width=3, command=press).grid(row=row, column=col)
        return frame

    def show(self, position):
        self.position = position
        rows = [[letter.lower() for letter in row] for row in position.rows]
        for row, col in position.winning_squares:
            rows[row][col] = rows[row][col].upper()
        write(self.board, "1.0", "\n-----\n".join("|".join(row) for row in rows))

        if position.winner:
            write(self.message, 0, f"{position.winner.name} wins!")
        elif position.outcome:
            write(self.message, 0, "It's a draw")
        else:
            write(self.message, 0, f"{position.turn.name}'s turn")

    def press(self, side, square):
        if self.position.outcome:
            self.tell(["The game is over."], {"OK": None})
        elif side is not self.position.turn:
            self.tell([f"It is not {side.name}'s turn."], {"OK": None})
        elif square not in self.position.legal_moves:
            self.tell(["That square is already taken."], {"OK": None})
        else:
            self.show(self.position.play(square))

    def new_game(self):
        self.if_sure("Are you sure you want to start a new game?", partial(self.show, Position()))

    def close(self):
        self.if_sure("Are you sure you want to end the game?", self.destroy)

    def if_sure(self, question, action):
        """Do it at once if the game is over, and else ask first."""
        if self.position.outcome and not self.has_a_pop_up():
            action()
        else:
            self.tell(["The game is not over.", question], {"Yes": action, "No": None})

    def tell(self, lines, buttons):
        if not self.has_a_pop_up():  # the close button still works while one is open
            self.pop_up = PopUp(self, lines, buttons)

    def has_a_pop_up(self):
        return self.pop_up is not None and self.pop_up.winfo_exists()


def write(widget, start, text):
    """Replace the text of a widget that nobody can type in."""
    state = widget["state"]
    widget.configure(state="normal")
    widget.delete(start, "end")
    widget.insert(start, text)
    widget.configure(state=state)


if __name__ == "__main__":
    Game().mainloop()
