"""The side of the Learn window: its title, the lessons, and how far the learner has got."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from ...engine.classic.puzzles import LESSONS, Topic
from ...play.tutor import Tutor
from ...words import lessons, window
from ..keys import last_focus
from ..look.fonts import Scale
from ..look.theme import Theme

WIDTH, MARGIN, TOP, ROW_HEIGHT, TEST_GAP = 290, 24, 120, 58, 20
TOPICS = list(Topic)


class TopicList(tk.Canvas):
    def __init__(self, parent: tk.Misc, theme: Theme, on_open: Callable[[Topic], object]) -> None:
        super().__init__(parent, highlightthickness=0, borderwidth=0, takefocus=True)
        self._theme, self._on_open = theme, on_open
        self.bind("<ButtonPress-1>", self._on_press)
        for change, state in (("<FocusIn>", "normal"), ("<FocusOut>", "hidden")):
            self.bind(change, f"{self} itemconfigure ring -state {state}")

    def render(self, tutor: Tutor, scale: Scale) -> None:
        self._scale, px, colours = scale, scale.px, self._theme.colours
        left, right = px(MARGIN), px(WIDTH - MARGIN + 6)
        self.delete("all")
        self.configure(background=colours.card)
        title = window.LEARN()
        self.create_text(left, px(40), text=title, font=scale.title, fill=colours.ink, anchor="w")
        rule = px(_top(Topic.TEST) - TEST_GAP / 2)
        self.create_line(left, rule, right, rule, fill=colours.edge, width=px(2))
        for topic in TOPICS:
            top, bottom = px(_top(topic)), px(_top(topic) + ROW_HEIGHT)
            if topic is tutor.topic:
                self._draw_selection(top, bottom)
            middle, progress = (top + bottom) // 2, tutor.progress(topic)
            ink = colours.good if tutor.is_done(topic) else colours.muted
            self.create_text(right, middle, text=progress, font=scale.small, fill=ink, anchor="e")
            room = right - left - self._theme.fonts.width(progress, scale.small) - px(10)
            font = (*scale.body[:2], "bold") if topic is tutor.topic else scale.body
            name = lessons.TITLES[topic]()
            self.create_text(
                left, middle, text=name, font=font, fill=colours.ink, anchor="w", width=room
            )

    def _draw_selection(self, top: int, bottom: int) -> None:
        px, colours = self._scale.px, self._theme.colours
        self.create_rectangle(0, top, px(WIDTH), bottom, fill=colours.x.tint, width=0)
        self.create_rectangle(0, top, px(5), bottom, fill=colours.x.strong, width=0)
        ring = px(1), top, px(WIDTH - 2), bottom
        state = "normal" if last_focus(self) is self else "hidden"
        self.create_rectangle(ring, outline=colours.ink, width=px(3), tags="ring")
        self.itemconfigure("ring", state=state)

    def _on_press(self, event: tk.Event[tk.Canvas]) -> None:
        for topic in TOPICS:
            if 0 <= event.y / self._scale.factor - _top(topic) < ROW_HEIGHT:
                self._on_open(topic)


def _top(topic: Topic) -> int:
    return TOP + TOPICS.index(topic) * ROW_HEIGHT + (0 if topic in LESSONS else TEST_GAP)
