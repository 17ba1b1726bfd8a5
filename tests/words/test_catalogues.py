"""Every catalogue is complete, up to date, and compiled as it stands."""

import gettext
import importlib
import io
import re
import runpy
import string
import subprocess

import pytest

from screen import PROJECT
from tictac_gui.words import common, languages, saving
from tictac_gui.words.languages import Counted, Text

TOOL = runpy.run_path(str(PROJECT / "tools/update_catalogues.py"))
TRANSLATED = [language.code for language in languages.LANGUAGES if language != languages.ENGLISH]
each_language = pytest.mark.parametrize("code", TRANSLATED)


def sentences_in(value):
    if isinstance(value, Text | Counted):
        return {value.english}
    parts = value.values() if isinstance(value, dict) else value
    return set().union(*map(sentences_in, parts)) if isinstance(value, dict | tuple) else set()


def declared():
    """The English of every sentence, as the running program has it."""
    names = [f"tictac_gui.words.{path.stem}" for path in TOOL["WORDS"].glob("*.py")]
    return sentences_in(tuple(vars(importlib.import_module(name)) for name in names))


def read(compiled):
    return gettext.GNUTranslations(io.BytesIO(compiled))._catalog


def shipped(code):
    return read((TOOL["CATALOGUES"] / f"{code}.mo").read_bytes())


def blanks(sentence):
    return {name for _, name, _, _ in string.Formatter().parse(sentence) if name}


def test_the_listed_languages_are_all_there_is():
    for kind in ("po", "mo"):
        assert {path.stem for path in TOOL["CATALOGUES"].glob(f"*.{kind}")} == set(TRANSLATED)
    assert len(TRANSLATED) >= 10


@each_language
def test_every_sentence_is_translated_with_its_blanks_and_no_other_is(code):
    english = {key: key if isinstance(key, str) else key[0] for key in shipped(code) if key}
    assert set(english.values()) == declared()
    for key, translation in shipped(code).items():
        assert not key or blanks(translation) == blanks(english[key]), translation


@pytest.mark.posix
@each_language
def test_msgfmt_accepts_the_catalogue_and_makes_what_is_shipped(code):
    source = TOOL["CATALOGUES"] / f"{code}.po"
    assert read(TOOL["compiled"](source)) == shipped(code)
    assert "#, fuzzy" not in source.read_text("utf-8")


@pytest.mark.posix
def test_msgfmt_would_find_a_wrong_blank(tmp_path, capfd):
    text = (TOOL["CATALOGUES"] / "es.po").read_text("utf-8")
    (wrong := tmp_path / "es.po").write_text(text.replace("de {symbol}", "de {símbolo}"), "utf-8")
    with pytest.raises(subprocess.CalledProcessError):
        TOOL["compiled"](wrong)
    assert "brace format" in capfd.readouterr().err


@pytest.mark.posix
def test_the_template_is_up_to_date():
    def sentences(text):
        return re.findall(r"(?m)^msgid.*", text)

    assert sentences(TOOL["TEMPLATE"].read_text("utf-8")) == sentences(TOOL["template"]())


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("en", ["0 wins", "1 win", "22 wins", "1,005 wins"]),
        ("fr", ["0 victoire", "1 victoire", "22 victoires", "1\xa0005 victoires"]),
        ("pl", ["0 wygranych", "1 wygrana", "22 wygrane", "1\xa0005 wygranych"]),
        ("ru", ["0 побед", "1 победа", "22 победы", "1\xa0005 побед"]),
        ("ja", ["0勝", "1勝", "22勝", "1,005勝"]),
    ],
)
def test_plurals_follow_each_languages_rules(code, forms):
    with languages.using(languages.find(code)):
        assert list(map(common.WINS, (0, 1, 22, 1005))) == forms
    assert saving.NAME() == "Name"
