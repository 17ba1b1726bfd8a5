"""The look, the language and the key captions: the player's choice, or else the desktop's."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable

from ..engine.classic.rules import SQUARES
from ..engine.rules import Side
from ..storage.settings import DESKTOP_IS_DARK, KEY_CAPTIONS, KEYBOARD, LANGUAGE, LOOK, Settings
from ..system import dark_mode
from ..system.keyboard import LAYOUTS, printed_on
from ..system.locale import user_locales
from ..words import languages
from ..words.languages import Language
from .input.key_names import BLOCKS
from .input.key_presses import KeyPresses
from .look.palettes import DARK, LIGHT, PALETTES, Palette
from .output_of import read_output_of

_PLACES = "".join(BLOCKS.values())


class Preferences:
    def __init__(self, settings: Settings, language_flag: Language | None) -> None:
        self._settings, self._flag = settings, language_flag
        self.export_language = language_flag or languages.ENGLISH
        self._systems_language = languages.first_known(user_locales())
        self._is_asking = False
        if (is_dark := dark_mode.known_at_once()) is not None:
            self._settings[DESKTOP_IS_DARK] = is_dark

    @property
    def colours(self) -> Palette:
        desktops = DARK if self._settings[DESKTOP_IS_DARK] else LIGHT
        return PALETTES.get(self._settings[LOOK], desktops)

    @property
    def chosen_language(self) -> Language | None:
        return self._flag or languages.find(self._settings[LANGUAGE])

    @property
    def language(self) -> Language:
        return self.chosen_language or self._systems_language

    def choose_language(self, language: Language | None) -> None:
        self._flag, self._settings[LANGUAGE] = None, language.code if language else ""

    @property
    def key_captions(self) -> dict[Side, str]:
        layout = LAYOUTS.get(self._settings[KEYBOARD], {})
        both = self._settings[KEY_CAPTIONS] or "".join(layout.get(it, it) for it in _PLACES)
        return {Side.X: both[: len(SQUARES)], Side.O: both[len(SQUARES) :]}

    def ask_desktop(self, root: tk.Tk, keys: KeyPresses, on_answer: Callable[[], object]) -> None:
        """Return at once, and call `on_answer` when the desktop has said all that it will."""

        def hear(is_dark: bool | None, still_to_ask: list[tuple[str, ...]]) -> None:
            self._is_asking = is_dark is None and bool(still_to_ask)
            if self._is_asking:
                first, *rest = still_to_ask
                read_output_of(root, first, lambda it: hear(dark_mode.meaning_of(it), rest))
            else:
                self._settings[DESKTOP_IS_DARK] = bool(is_dark)
                on_answer()

        if captions := printed_on(_PLACES, keys.system, keys.keysym_of):
            self._settings[KEY_CAPTIONS] = captions
        if not self._is_asking:
            hear(dark_mode.known_at_once(), dark_mode.programs_to_ask())
