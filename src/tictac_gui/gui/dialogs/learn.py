"""The Learn window. It is no dialog: the game goes on beside it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...engine.rules import Side, Square
from ...play.results import Who
from ...play.sitting import Sitting
from ...play.tutor import TOPICS, Page, Stage, Topic, Tutor
from ...words import coaching, languages, lessons, window
from ..board.findings import picture_of_answer, pictures_of_try, with_advice
from ..board.picture import Picture
from ..board.puzzle_board import PuzzleBoard
from ..input.double_clicks import guard_clicks
from ..input.focus import last_focus
from ..input.key_names import ARROWS, Key
from ..look.layout import Box, Scale
from ..look.ttk_styles import set_enabled
from . import lesson_list
from .dialog import EDGE, paint_with_edge
from .lesson_list import LessonList
from .placement import place
from .slot import DialogSlot

WIDTH, HEIGHT, SMALLEST_FACTOR = 880, 620, 0.5
LIST = Box(0, 0, lesson_list.WIDTH, HEIGHT)
LEARNERS = Box(21, 66, 250, 38)
HEADING, REMARK = Box(302, 14, 566, 36), Box(314, 50, 542, 68)
BOARD, BUTTONS = Box(372, 122, 426, 426), Box(369, 560, 432, 46)
_STYLES = "Learn.TButton", "Learn.Primary.TButton", "Learn.Card.TButton"


class LearnWindow(tk.Toplevel):
    def __init__(self, slot: DialogSlot, sitting: Sitting, on_change: Callable[[], object]) -> None:
        """`on_change` saves, and calls `render`."""
        super().__init__(slot.root, class_=slot.root.winfo_class(), name="learn")
        self.withdraw()
        self._slot, self._theme, self._sitting = slot, slot.theme, sitting
        self._on_change = on_change
        self.tutor = Tutor(sitting.ledger, sitting.seating.people[0])
        self._drawn: tuple[object, ...] = ()
        self._shown_page: Page | None = None
        self._scale: Scale | None = None

        self._stage = stage = ttk.Frame(self)
        self._heading = ttk.Label(stage, anchor="center")
        self._remark = ttk.Label(stage, anchor="center", justify="center")
        self._board = PuzzleBoard(stage, self._theme, self._answer)
        button = partial(ttk.Button, stage, style="Learn.TButton")
        self._go_on = button(command=lambda: self._do(Tutor.go_on), style="Learn.Primary.TButton")
        self._show_me = button(command=lambda: self._do(Tutor.show_me))
        self._close = button(command=self.destroy)
        self._list = LessonList(stage, self._theme, self._open)
        self._learners = [
            button(command=partial(self._choose_learner, seat), style="Learn.Card.TButton")
            for seat in range(len(Side))
        ]
        guard_clicks(self)
        slot.keys.listen(self, self._on_key)
        self.protocol("WM_DELETE_WINDOW", self.destroy)

        factor = self._theme.factor_for(WIDTH, HEIGHT, slot.board.scale.factor)
        self._size = round(WIDTH * factor) + 2 * EDGE, round(HEIGHT * factor) + 2 * EDGE
        self.geometry("{}x{}".format(*self._size))
        least = SMALLEST_FACTOR * self._theme.factor_for(WIDTH, HEIGHT)
        self.minsize(round(WIDTH * least), round(HEIGHT * least))
        place(self, self._size, slot.board, self._theme.density)
        self.render()
        self.bind("<Configure>", self._on_configure)

    def show(self) -> None:
        self.deiconify()
        self.lift()
        self._focus_for_page().focus_force()

    def render(self) -> None:
        people, theme = self._sitting.seating.people, self._theme
        if self.tutor.learner not in people:
            self.tutor = Tutor(self._sitting.ledger, people[0])
        tutor = self.tutor
        width, height = (length - 2 * EDGE for length in self._size)
        scale = theme.scale(min(width / WIDTH, height / HEIGHT))
        progress = [tutor.progress(topic) for topic in TOPICS]
        drawn = tutor.page, people, progress, scale, theme.colours, languages.current
        if drawn == self._drawn:
            return
        self._drawn = drawn
        if scale != self._scale:
            self._lay_out(scale)
        self.title(window.LEARN())
        paint_with_edge(self, theme.colours)
        self._list.render(tutor, scale)
        self._render_learners(people, scale)
        self._render_page(tutor.page, scale)

    def _lay_out(self, scale: Scale) -> None:
        self._scale, px = scale, scale.px
        self._theme.styles.size_controls(_STYLES, scale)
        width, height = px(WIDTH), px(HEIGHT)
        # Centred by Tk, an odd length would round the other way, and cover the window's edge.
        corner = {"x": -width // 2, "y": -height // 2}
        self._stage.place(corner, relx=0.5, rely=0.5, width=width, height=height)
        self._remark.configure(font=scale.body)
        for widget, box in ((self._list, LIST), (self._heading, HEADING), (self._remark, REMARK)):
            scale.put(widget, box)
        for index, button in enumerate((self._go_on, self._show_me, self._close)):
            scale.put(button, _part(BUTTONS, index, of=3))
        self._board.lay_out(BOARD, scale)

    def _render_learners(self, people: list[Who], scale: Scale) -> None:
        for button in self._learners[len(people) :]:
            button.place_forget()
        for index, (button, who) in enumerate(zip(self._learners, people, strict=False)):
            box = _part(LEARNERS, index, of=len(people))
            name, _ = self._theme.fonts.fit(str(who), scale.px(box.width - 16), [scale.body])
            button.configure(text=name)
            button.state(["selected" if who == self.tutor.learner else "!selected"])
            scale.put(button, box)

    def _render_page(self, page: Page, scale: Scale) -> None:
        tutor, colours = self.tutor, self._theme.colours
        is_puzzle = page.stage not in (Stage.EXAMPLE, Stage.PASSED)
        ink = colours.side(page.position.turn).strong if is_puzzle else colours.ink
        fonts = [self._theme.fonts.font(scale.px(21), "bold"), scale.heading, scale.body]
        heading, font = self._theme.fonts.fit(page.heading(), scale.px(HEADING.width), fonts)
        self._heading.configure(text=heading, font=font, foreground=ink)
        wrap = self._theme.fonts.even_wrap(page.remark(), scale.px(REMARK.width), scale.body)
        self._remark.configure(text=page.remark(), wraplength=wrap)
        self._go_on.configure(text=(tutor.way_on or lessons.NEXT)())
        self._show_me.configure(text=lessons.SHOW_ME())
        self._close.configure(text=window.CLOSE())
        set_enabled(self._go_on, tutor.way_on is not None)
        set_enabled(self._show_me, tutor.can_show)
        pictures = _pictures(page)
        # Only a new page plays its moves out; a new size or look shows where they ended.
        pictures = pictures[-1:] if page is self._shown_page else pictures
        self._board.show(pictures, is_asking=page.stage is Stage.ASKING)
        self._shown_page = page

    def _focus_for_page(self) -> tk.Misc:
        if self.tutor.page.stage is Stage.ASKING:
            return self._board
        return self._go_on if self.tutor.way_on else self._close

    def _do(self, step: Callable[[Tutor], object], *, keeps_focus: bool = False) -> None:
        """The second half of a double-click would answer a question that nobody has read."""
        if not self._slot.clicks.is_second_in(self):
            step(self.tutor)
            self._on_change()
        if not keeps_focus:
            self._focus_for_page().focus_set()

    def _answer(self, square: Square) -> None:
        self._do(lambda tutor: tutor.answer(square))

    def _open(self, topic: Topic, *, keeps_focus: bool = False) -> None:
        self._do(lambda tutor: tutor.open(topic), keeps_focus=keeps_focus)

    def _choose_learner(self, seat: int) -> None:
        if (learner := self._sitting.seating.people[seat]) != self.tutor.learner:
            self.tutor = Tutor(self._sitting.ledger, learner)
        self._do(lambda _: None)

    def _on_key(self, key: Key, focus: tk.Misc) -> bool:
        is_on_list = last_focus(self) is self._list
        steps = {"Prior": -1, "Next": 1} | ({"Up": -1, "Down": 1} if is_on_list else {})
        if key.chord in ("Escape", "Ctrl+W"):
            self.destroy()
        elif key.chord in steps:
            index = TOPICS.index(self.tutor.topic) + steps[key.chord]
            self._open(TOPICS[index % len(TOPICS)], keeps_focus=is_on_list)
        elif key.chord in ("Ctrl+H", "F3"):
            self._show_me.invoke()
        elif is_on_list and key.chord in ("Space", "Enter", *ARROWS):
            self._focus_for_page().focus_set()
        else:
            return self._board.takes(key, has_focus=focus is self._board)
        return True

    def _on_configure(self, event: tk.Event[tk.Misc]) -> None:
        if event.widget is self and (event.width, event.height) != self._size:
            self._size = event.width, event.height
            self.render()


def _pictures(page: Page) -> list[Picture]:
    if page.advice:
        caption = coaching.HINT_CAPTION() if page.stage is Stage.SHOWN else ""
        return [with_advice(Picture(page.position), page.advice, caption)]
    if page.stage is Stage.RIGHT:
        return [picture_of_answer(page.moves[0])]
    return pictures_of_try(page.moves) or [Picture(page.position)]


def _part(box: Box, index: int, *, of: int) -> Box:
    return Box(box.x + index * box.width / of, box.y, box.width / of, box.height)
