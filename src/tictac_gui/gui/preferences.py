"""The look, the language and the key captions: the player's choice, or else the desktop's."""

from __future__ import annotations

import threading

from ..storage.settings import DESKTOP_IS_DARK, KEY_CAPTIONS, KEYBOARD, LANGUAGE, LOOK, Settings
from ..system import dark_mode
from ..system.keyboard import LAYOUTS, printed_on
from ..system.locale import user_locales
from ..words import languages
from ..words.languages import Language
from .input.key_names import BLOCKS
from .look.palettes import DARK, LIGHT, PALETTES, Palette

_PLACES = "".join(BLOCKS.values())


class Preferences:
    def __init__(self, settings: Settings, language_flag: Language | None) -> None:
        self._settings, self._flag = settings, language_flag
        self.export_language = language_flag or languages.ENGLISH
        self._systems_language = languages.first_known(user_locales())
        self._asking: threading.Thread | None = None
        self._answer: bool | None = None
        self._note_dark_mode(dark_mode.known_at_once())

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
    def key_captions(self) -> str:
        layout = LAYOUTS.get(self._settings[KEYBOARD], {})
        return self._settings[KEY_CAPTIONS] or "".join(layout.get(it, it) for it in _PLACES)

    def ask_desktop(self, system: str) -> None:
        """The slow part goes on a thread. Call `take_answer` until it says that it is done."""
        captions = printed_on(_PLACES, system)
        if captions and captions != self.key_captions:
            self._settings[KEY_CAPTIONS] = captions
        if (is_dark := dark_mode.known_at_once()) is not None:
            self._answer = is_dark
        elif not self._asking:
            self._asking = threading.Thread(target=self._ask_about_dark_mode, daemon=True)
            self._asking.start()

    def take_answer(self) -> bool:
        if self._asking and self._asking.is_alive():
            return False
        self._asking = None
        self._note_dark_mode(self._answer)
        return True

    def _ask_about_dark_mode(self) -> None:
        self._answer = dark_mode.ask_desktop()

    def _note_dark_mode(self, is_dark: bool | None) -> None:
        if is_dark is not None and is_dark != self._settings[DESKTOP_IS_DARK]:
            self._settings[DESKTOP_IS_DARK] = is_dark
