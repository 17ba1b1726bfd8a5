"""Opens each of the larger windows. They are imported when first wanted, to spare the start."""

from collections.abc import Mapping, Sequence

from ..play.results import Result
from ..storage.saved_window import SavedWindow
from ..words.window import PASTE_GAME
from .desktop import Preferences
from .dialogs.messages import Message, tell
from .dialogs.slot import DialogSlot


class Openers:
    def __init__(self, slot: DialogSlot, saved: SavedWindow, preferences: Preferences) -> None:
        self._slot = slot
        self._saved = saved
        self._sitting = saved.sitting
        self._preferences = preferences

    def players(self) -> None:
        from .dialogs.players import PlayersForm

        PlayersForm(self._slot, self._sitting)

    def symbol(self) -> None:
        from .dialogs.symbol import SymbolForm

        SymbolForm(self._slot, self._sitting)

    def scores(self) -> None:
        from .dialogs.scores import open_scores

        open_scores(self._slot, self._saved)

    def review(self, result: Result | None = None) -> None:
        """Open it on that game, or else on the one in view."""
        from ..play.review import Review
        from .review.window import ReviewWindow

        ReviewWindow(self._slot, self._saved, Review(result or self._sitting.game_so_far()))

    def pasted_game(self) -> None:
        from ..words.review import NOT_PASTED
        from .clipboard import pasted_game

        try:
            result = pasted_game(self._slot.root, self._sitting.game)
        except ValueError as error:
            tell(self._slot, Message(PASTE_GAME(), NOT_PASTED(), str(error)))
        else:
            self.review(result)

    def learn(self) -> None:
        from .learn.learner import open_learn

        open_learn(self._slot, self._saved, self._sitting.game)

    def rules(self, shortcuts: Mapping[str, Sequence[str]]) -> None:
        from .dialogs.help import Help

        Help(self._slot, self._sitting.game, shortcuts, self._preferences)

    def about(self) -> None:
        from .dialogs.help import About

        About(self._slot)

    def back_up(self) -> None:
        from .dialogs.transfers import ask_to_back_up

        ask_to_back_up(self._slot, self._saved)

    def merge(self) -> None:
        from .dialogs.transfers import ask_to_merge

        ask_to_merge(self._slot, self._saved)

    def export(self) -> None:
        from .dialogs.transfers import ExportForm

        ExportForm(self._slot, self._saved, self._preferences.export_language)
