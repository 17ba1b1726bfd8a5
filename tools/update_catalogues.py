"""Bring the translations up to date with the source, and compile them. It needs GNU gettext.

With a language's code, it first starts a catalogue for that language.
"""

import argparse
import subprocess
from pathlib import Path

WORDS = Path(__file__).resolve().parent.parent / "src/tictac_gui/words"
CATALOGUES = WORDS / "catalogues"
TEMPLATE = CATALOGUES / "template.pot"
HEADER = r"""# The sentences of Tic-Tac-Toe. tools/update_catalogues.py writes this file.
msgid ""
msgstr ""
"Project-Id-Version: tictac-gui\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def gettext(*command):
    """Raises CalledProcessError. What went wrong goes to stderr."""
    return subprocess.run(
        list(map(str, command)), cwd=WORDS, check=True, stdout=subprocess.PIPE
    ).stdout


def template():
    sources = sorted(path.name for path in WORDS.glob("*.py"))
    found = gettext(
        *("xgettext", "--output=-", "--from-code=UTF-8", "--no-wrap", "--add-location=file"),
        *("--keyword", "--keyword=Text", "--keyword=Counted:1,2", "--add-comments=Translators"),
        *sources,
    )
    _, entries = found.decode().replace("\r\n", "\n").split("\n\n", 1)
    return HEADER + entries


def compiled(catalogue):
    return gettext("msgfmt", "--check", "--no-hash", "--output-file=-", catalogue)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?", help="a new language, such as nl or pt_PT")
    code = parser.parse_args().code
    try:
        TEMPLATE.write_bytes(template().encode())
        if code and not (new := CATALOGUES / f"{code}.po").exists():
            gettext("msginit", "--no-translator", "-l", f"{code}.UTF-8", "-i", TEMPLATE, "-o", new)
        for path in sorted(CATALOGUES.glob("*.po")):
            merged = gettext("msgmerge", "--quiet", "--no-wrap", path, TEMPLATE)
            path.write_bytes(merged)
            path.with_suffix(".mo").write_bytes(compiled(path))
    except FileNotFoundError as error:
        parser.exit(1, f"{error.filename} is missing. Install GNU gettext.\n")
    except subprocess.CalledProcessError:
        parser.exit(1)


if __name__ == "__main__":
    main()
