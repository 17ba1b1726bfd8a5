"""Build the download that needs no Python, for the system that this runs on.

It installs PyInstaller into an environment of its own, leaves one archive in dist/, and then
unpacks that somewhere else and plays in it.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(PROJECT / "src"))

from tictac_gui import __version__  # noqa: E402

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
FOLDER = "Tic-Tac-Toe.app" if SYSTEM == "macos" else "tictac-gui"
LARGEST_ARCHIVE = 25_000_000
GAME = "李明\nBen\n1 1\n2 1\n1 2\n2 2\n1 3\nno\nno\n"
PLAYER = """
import code, decimal, fractions, heapq, logging.handlers, timeit, unittest.mock, xml.dom.minidom
from tictac_gui import Side

assert open("book.txt").read() == code.BOOK
def my_move(position):
    return position.legal_moves[0]
"""


class Failure(Exception):
    pass


def build(work: Path) -> Path:
    """Return the folder that holds the built app."""
    environment = work / "environment"
    python = environment / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    venv.create(environment, with_pip=True, symlinks=SYSTEM != "windows")
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "pyinstaller>=6")

    run(
        *(python, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--distpath", work / "built", "--workpath", work / "parts"),
        PROJECT / "tools/app/app.spec",
        env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(work)},
    )
    return work / "built"


def pack(built: Path, destination: Path) -> Path:
    """Each system's own archive, which keeps the links and permissions that it needs."""
    stem = destination / f"tictac-gui-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":
        run("ditto", "-c", "-k", "--keepParent", built / FOLDER, archive := Path(f"{stem}.zip"))
        return archive
    kind = "zip" if SYSTEM == "windows" else "xztar"
    return Path(shutil.make_archive(str(stem), kind, built, FOLDER))


def try_out(archive: Path, elsewhere: Path) -> None:
    if (size := archive.stat().st_size) >= LARGEST_ARCHIVE:
        raise Failure(f"{archive} is too large: {size / 1e6:.1f} MB.")
    if SYSTEM == "windows":
        shutil.unpack_archive(archive, elsewhere)
    else:
        elsewhere.mkdir()
        run(
            *(
                ["ditto", "-x", "-k", archive]
                if SYSTEM == "macos"
                else ["tar", "-xf", archive, "-C"]
            ),
            elsewhere,
        )
    if not any(elsewhere.rglob("licences/Python.txt")):
        raise Failure("The archive lacks the licence texts of what it bundles.")
    programs = elsewhere / FOLDER / ("Contents/MacOS" if SYSTEM == "macos" else "")
    kept = "SYSTEMROOT", "TEMP", "DISPLAY", "XAUTHORITY"
    bare = {name: os.environ[name] for name in kept if name in os.environ}
    bare |= {"PATH": str(elsewhere / "nothing"), "XDG_DATA_HOME": str(elsewhere / "data")}

    def console(*flags: str, typed: str = "") -> str:
        options = {"input": typed.encode(), "stdout": subprocess.PIPE, "cwd": elsewhere}
        return run(programs / "tictac", *flags, env=bare, **options).stdout.decode()

    if "李明 has won 1 time." not in console(typed=GAME):
        raise Failure("The built game did not play a game through.")
    if (
        "Victorias" not in (scores := console("--scores", "--language", "es"))
        or "李明" not in scores
    ):
        raise Failure("The built game did not save that game, or lacks its translations.")
    (player := elsewhere / "pupil.py").write_text(PLAYER)
    (elsewhere / "book.txt").write_text("李", "utf-8")
    (elsewhere / "code.py").write_text("BOOK = '李'", "utf-8")
    if not re.search(r"pupil .* 0 +no\s", console("--tournament", str(player), "easy")):
        raise Failure("The built game did not run a pupil's player.")
    if SYSTEM == "linux" and "DISPLAY" not in bare:
        print("There is no display, so the window was not tried.")
    else:
        open_window(programs / "tictac-gui", bare | {"XDG_DATA_HOME": str(elsewhere / "window")})


def open_window(program: Path, environment: dict[str, str]) -> None:
    """A window makes its file of saved games only once it has been drawn."""
    saved = Path(environment["XDG_DATA_HOME"], "tictac-gui/games.sqlite3")
    with subprocess.Popen([program], env=environment) as window:
        deadline = time.monotonic() + 60
        while not saved.exists() and window.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        window.terminate()
    if not saved.exists():
        raise Failure("The built game did not open its window.")


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, **options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("destination", nargs="?", type=Path, default=PROJECT / "dist")
    destination = parser.parse_args().destination.resolve()
    try:
        import tkinter  # noqa: F401
    except ImportError:
        parser.exit(1, "This Python has no Tk, so it cannot build the window game.\n")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        try:
            archive = pack(build(Path(work)), Path(work))
            try_out(archive, Path(work, "unpacked here"))
            destination.mkdir(parents=True, exist_ok=True)
            archive = Path(shutil.copy(archive, destination))
        except (Failure, OSError, subprocess.CalledProcessError) as error:
            parser.exit(1, f"The build failed. {error}\n")
    print(f"Wrote {archive} ({archive.stat().st_size / 1e6:.1f} MB), and played a game in it.")


if __name__ == "__main__":
    main()
