"""Draws a report card in the window. One section is open, and the others are a line each."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from ...engine.games import game_of
from ...programs.card import Verdict
from ...programs.report import SIGNS, Diagram, Listing, Part, Report, Section, Tone, verdict_text
from ...words import review
from ..board import picture
from ..board.boards import BOARDS
from ..board.rulers import RULER, Rulers
from ..events import bind_wheel
from ..look.fonts import Font
from ..look.scale import Box, Scale
from ..look.theme import Theme
from ..timers import nothing
from .table import ink_of

INSET = 12
TITLE_AT = 44
BAR_WIDTH = 12
SMALL_BOARD = 128
GAP = 14
WHEEL_STEP = 40


class CardView(tk.Text):
    """It is a text area, so that a line of code can be selected and copied."""

    def __init__(
        self,
        parent: tk.Misc,
        theme: Theme,
        scale: Scale,
        box: Box,
        on_choose: Callable[[int], object],
    ) -> None:
        colours = theme.colours
        super().__init__(parent, font=scale.body, wrap="word", borderwidth=0, takefocus=True)
        self.configure(background=colours.card, foreground=colours.ink, padx=0, pady=scale.px(4))
        self.configure(
            highlightthickness=1, highlightbackground=colours.edge, highlightcolor=colours.ink
        )
        self.configure(selectbackground=colours.ink, selectforeground=colours.on_strong)
        self._theme = theme
        self._scale = scale
        self._box = box._replace(width=box.width - BAR_WIDTH)
        self._on_choose = on_choose
        self._shown: tuple[Report, int | None] | None = None
        self._bar = ttk.Scrollbar(parent, command=self.yview, takefocus=False)
        self.configure(yscrollcommand=self._follow_scrolling, state="disabled")
        self._add_tags()
        self.bind("<ButtonPress-1>", self._on_press)
        bind_wheel(self, self.scroll)

    def render(self, report: Report | None, chosen: int | None) -> None:
        if not report:
            self.place_forget()
            self._bar.place_forget()
            self._shown = None
        elif (report, chosen) != self._shown:
            is_the_same_card = self._shown is not None and self._shown[0] == report
            self._shown = report, chosen
            self._scale.put(self, self._box)
            self._write(report, chosen, keeps_its_place=is_the_same_card)

    def scroll(self, step: int) -> None:
        self.yview_scroll(step * self._scale.px(WHEEL_STEP), "pixels")

    def _add_tags(self) -> None:
        scale = self._scale
        colours = self._theme.colours
        inset = scale.px(INSET)
        right = scale.px(self._box.width - INSET) - 2
        for tag in ("line", "part"):
            self.tag_configure(tag, lmargin1=inset, lmargin2=inset, rmargin=inset)
        self.tag_configure("line", spacing1=scale.px(3), spacing3=scale.px(3), wrap="none")
        self.tag_configure("line", tabs=(scale.px(TITLE_AT), right, "right"))
        self.tag_configure("part", spacing1=scale.px(2), spacing3=scale.px(2))
        self.tag_configure("chosen", background=colours.x.tint)
        self.tag_configure("bold", font=scale.body._replace(weight="bold"))
        self.tag_configure("muted", font=scale.small, foreground=colours.muted)
        self.tag_configure(
            "code", font=scale.fonts.fixed(scale.px(12.5)), wrap="char", spacing1=1, spacing3=1
        )
        self.tag_configure(
            "code", background=colours.draw, lmargincolor=colours.card, rmargincolor=colours.card
        )
        self.tag_configure(Tone.ERROR.name, foreground=colours.error)
        self.tag_configure(Tone.HELP.name, background=colours.hint)
        for verdict in SIGNS:
            self.tag_configure(str(verdict), foreground=ink_of(verdict, colours))
            self.tag_configure(str(verdict), font=scale.fonts.signs(scale.px(15)))
        self.tag_raise("sel")

    def _write(self, report: Report, chosen: int | None, keeps_its_place: bool) -> None:
        top = self.yview()[0] if keeps_its_place else 0
        self.configure(state="normal")
        self.delete("1.0", "end")
        for child in list(self.children.values()):
            child.destroy()
        footnotes = report.footnotes
        for place, section in enumerate(report.sections):
            if section.trial and not section.is_a_check:  # the games come after the card itself
                self._write_footnotes(footnotes)
                footnotes = []
            self._write_heading(section, place, is_chosen=place == chosen)
            if place == chosen:
                for part in section.parts:
                    self._write_part(part)
                self.mark_set("end_of_chosen", "end - 2 chars")
        self._write_footnotes(footnotes)
        self.delete("end - 1 chars")
        self.configure(state="disabled")

        self.yview_moveto(top)
        if keeps_its_place and chosen is not None:
            self.update_idletasks()
            self.see("end_of_chosen")
            self.see(f"section{chosen}.first")

    def _write_heading(self, section: Section, place: int, is_chosen: bool) -> None:
        scale = self._scale
        tags = ("line", f"section{place}", *(["chosen"] if is_chosen else []))
        is_probable = section.verdict is Verdict.PROBABLY
        remark = section.remark or (verdict_text(section.verdict) if is_probable else "")
        is_a_result = not (section.is_a_check or section.trial)
        remark_font = scale.body._replace(weight="bold") if is_a_result else scale.small
        font = scale.body._replace(weight="bold" if is_chosen else "normal")
        room = self._box.width - TITLE_AT - INSET - 10
        remark = scale.fit(remark, 0.6 * room, remark_font).text
        title = scale.fit(
            section.title, room - scale.fonts.width(remark, remark_font) / scale.factor, font
        ).text

        sign = SIGNS[section.verdict] if section.is_a_check else ""
        self.insert("end", sign, (*tags, str(section.verdict)))
        self.insert("end", f"\t{title}\t", (*tags, "bold") if is_chosen else tags)
        self.insert("end", f"{remark}\n", (*tags, "bold" if is_a_result else "muted"))

    def _write_footnotes(self, footnotes: list[str]) -> None:
        for note in footnotes:
            self._write_sentence(note, "muted", self._scale.small)

    def _write_sentence(self, text: str, tag: str, font: Font) -> None:
        broken = self._scale.wrapped(text, self._box.width - 2 * INSET - 4, font)["text"]
        self.insert("end", f"{broken}\n", ("part", tag))

    def _write_part(self, part: Part) -> None:
        if isinstance(part, Diagram):
            self._write_diagram(part)
        elif isinstance(part, Listing):
            if part.label:
                self.insert("end", f"{part.label}\n", ("part", "muted"))
            self.insert("end", f"{part.text}\n", ("part", "code"))
        else:
            self._write_sentence(part.text, part.tone.name, self._scale.body)

    def _write_diagram(self, diagram: Diagram) -> None:
        """A small board has its sentences beside it. A large one takes the whole width."""
        scale = self._scale
        colours = self._theme.colours
        width = self._box.width - 2 * INSET - 4
        is_small = diagram.position.size == 3
        side = SMALL_BOARD if is_small else min(width, self._box.height - 50) - RULER
        frame = tk.Frame(
            self, background=colours.card, width=scale.px(width), height=scale.px(side + RULER + 4)
        )
        rulers = Rulers(frame, colours.card, colours.muted)
        board = BOARDS[game_of(diagram.position)](frame, self._theme, nothing, nothing)
        box = Box(RULER, RULER, side, side)
        board.lay_out(box, scale)
        board.render(_picture_of(diagram))
        rulers.draw(board, box, scale, first=0)

        if is_small:
            beside = Box(RULER + side + GAP, 0, width - RULER - side - GAP - 4, side + RULER + 4)
            text = scale.boxed("\n\n".join(diagram.sentences), beside)
            label = tk.Label(frame, background=colours.card, foreground=colours.ink, **text)
            label.configure(justify="left", anchor="w", padx=0, pady=0, borderwidth=0)
            label.place(x=scale.px(beside.x), relheight=1)
            frame.configure(height=max(frame.winfo_reqheight(), label.winfo_reqheight()))
        self.window_create("end", window=frame)
        self.insert("end", "\n")
        self.tag_add("part", frame, "end - 1 chars")
        for sentence in [] if is_small else diagram.sentences:
            self._write_sentence(sentence, Tone.PLAIN.name, scale.body)

    def _on_press(self, event: tk.Event[tk.Text]) -> str | None:
        self.focus_set()
        for tag in self.tag_names(f"@{event.x},{event.y}"):
            if tag.startswith("section"):
                self._on_choose(int(tag.removeprefix("section")))
                return "break"
        return None

    def _follow_scrolling(self, first: float, last: float) -> None:
        self._bar.set(first, last)
        if self._shown and (float(first), float(last)) != (0, 1):
            self._scale.put(
                self._bar, self._box._replace(x=self._box.x + self._box.width, width=BAR_WIDTH)
            )
        else:
            self._bar.place_forget()


def _picture_of(diagram: Diagram) -> picture.Picture:
    side = diagram.position.turn
    drawn = picture.Picture(diagram.position)
    for square, number in diagram.numbers.items():
        drawn = drawn.noting(square, number=number)
    if diagram.better:
        drawn = drawn.noting(
            diagram.better, tone=picture.Tone.HINT, caption=review.BETTER_CAPTION()
        )
    if diagram.played:
        drawn = drawn.noting(
            diagram.played, tone=picture.Tone.LOSS, ghost=side, caption=review.PLAYED_CAPTION()
        )
    return drawn
