"""A sentence is declared once, in English, and translated each time that it is said."""

import unicodedata
from collections.abc import Callable

from . import languages

Wording = Callable[[], str]  # anything that can be said, with its blanks filled


class Text:
    def __init__(self, english: str) -> None:
        self.english = english

    def __call__(self, **blanks: object) -> str:
        catalogue = languages.catalogue(languages.current())
        return (catalogue.gettext(self.english) if catalogue else self.english).format(**blanks)


class Counted:
    """A sentence whose form depends on the number in its `{n}`."""

    def __init__(self, one: str, many: str) -> None:
        self.english, self._plural = one, many

    def __call__(self, n: int, **blanks: object) -> str:
        if catalogue := languages.catalogue(languages.current()):
            form = catalogue.ngettext(self.english, self._plural, n)
        else:
            form = self.english if n == 1 else self._plural
        return form.format(n=number(n), **blanks)


def number(n: int) -> str:
    return f"{n:,}".replace(",", languages.current().thousands)


def paragraph(*sentences: str) -> str:
    """Whole sentences, one after another. Full-width stops bring their own space."""
    return "".join(it if it[-1] in "。！？" else f"{it} " for it in sentences if it).rstrip(" ")


def plain(word: str) -> str:
    """Without case, accents, full-width forms or a closing stop."""
    letters = unicodedata.normalize("NFKD", word).casefold().rstrip(".!。")
    return "".join(c for c in letters if not unicodedata.combining(c))
