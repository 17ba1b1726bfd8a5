"""The languages that the game speaks, and the one in use. It is English until `use` is called."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ..package_files import read_package_file

if TYPE_CHECKING:
    from gettext import NullTranslations


class Language(NamedTuple):
    code: str
    name: str  # its own name for itself
    thousands: str = ","
    font: str = ""  # where installed, it gives shared Chinese characters this language's forms


ENGLISH = Language("en", "English")
LANGUAGES = (
    Language("de", "Deutsch", "."),
    ENGLISH,
    Language("es", "Español", "."),
    Language("fr", "Français", "\N{NO-BREAK SPACE}"),
    Language("it", "Italiano", "."),
    Language("pl", "Polski", "\N{NO-BREAK SPACE}"),
    Language("pt_BR", "Português (Brasil)", "."),
    Language("ru", "Русский", "\N{NO-BREAK SPACE}"),
    Language("ja", "日本語", font="Noto Sans CJK JP"),
    Language("zh_CN", "简体中文", font="Noto Sans CJK SC"),
    Language("ko", "한국어", font="Noto Sans CJK KR"),
)

current = ENGLISH
catalogue: "NullTranslations | None" = None


def find(locale: str) -> Language | None:
    """The language for a code such as "es", "es_MX.UTF-8" or "pt-br", whatever its region."""
    base = _base(locale)
    return next((it for it in LANGUAGES if _base(it.code) == base), None)


def first_known(locales: Iterable[str]) -> Language:
    return next(filter(None, map(find, locales)), ENGLISH)


def use(language: Language) -> None:
    global current, catalogue
    if language != current:
        current, catalogue = language, None if language == ENGLISH else _load(language)


@contextmanager
def using(language: Language) -> Iterator[None]:
    before = current
    use(language)
    try:
        yield
    finally:
        use(before)


def _load(language: Language) -> "NullTranslations":
    from gettext import GNUTranslations

    return GNUTranslations(io.BytesIO(read_package_file(f"words/catalogues/{language.code}.mo")))


def _base(locale: str) -> str:
    for separator in "_-.@":
        locale = locale.partition(separator)[0]
    return locale.strip().lower()
