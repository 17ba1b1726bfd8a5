"""Every way to start the program, and what it says when it cannot."""

import os
import re
import runpy
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from hand_ins import CHANCE, hand_in
from screen import IS_X11, PLAY, PLAY_WITHOUT_TK, PROJECT, run, without_display
from tictac_gui import __version__, cli
from tictac_gui.system import launcher
from tictac_gui.system.keyboard import place_of

IS_WINDOWS = sys.platform == "win32"
# Runs a script or a module, which presses the first key of its window and prints the status.
PRESS_AND_REPORT = """
import runpy, sys, tkinter
def widgets(parent):
    return [parent, *(widget for child in parent.children.values() for widget in widgets(child))]
def mainloop(root):
    found = {widget.winfo_class(): widget for widget in widgets(root)}
    next(widget for widget in widgets(root) if widget.winfo_class() == "TButton").invoke()
    print(found["Entry"].get())
    root.destroy()
tkinter.Tk.mainloop = mainloop
target = sys.argv.pop(1)
(runpy.run_module if target == "tictac_gui" else runpy.run_path)(target, run_name="__main__")
"""


def started(script, python=sys.version_info[:3]):
    """As if on that Python, with Tk's message box writing to the file that $BOXES names."""
    code = f"""
import os, runpy, sys, tkinter.messagebox
tkinter.messagebox.showerror = lambda *words: open(os.environ["BOXES"], "a").write(f"tk {{words}}")
sys.version_info = {python}
runpy.run_path({str(script)!r}, run_name="__main__")"""
    return [sys.executable, "-I", "-S", "-c", code]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The scripts folder of a new environment that holds only our wheel."""
    folder = tmp_path_factory.mktemp("installed") / "my games"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    scripts, pip = folder / ("Scripts" if IS_WINDOWS else "bin"), (sys.executable, "-m", "pip")
    run(*pip, "wheel", "--no-index", "--no-build-isolation", "--wheel-dir", folder, PROJECT)
    python = shutil.which("python", path=scripts)
    run(*pip, "--python", python, "install", "--no-index", *folder.glob("*.whl"))
    return scripts


@pytest.fixture
def zipapp(tmp_path):
    target = tmp_path / "for a friend" / "tictac.pyz"
    run(sys.executable, PROJECT / "tools/build_zipapp.py", target)
    return [sys.executable, "-I", "-S", target]


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / ("my games $HOME 100% é" + ' "a" \\' * (not IS_WINDOWS))
    shutil.copytree(PROJECT / "src", folder / "src")
    return [sys.executable, "-I", "-S", shutil.copy(PROJECT / "play.pyw", folder)]


@pytest.fixture
def wheel(installed):
    return [installed / "python", "-m", "tictac_gui"]


@pytest.mark.parametrize("copy", ["clone", "wheel", "zipapp"])
def test_each_kind_of_copy_plays_in_a_window_and_a_terminal_in_any_language(
    copy, request, desktop, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    *python, target = command = request.getfixturevalue(copy)
    python = [word for word in python if word != "-m"]
    assert run(*python, "-c", PRESS_AND_REPORT, target, "--language", "es") == "Turno de O\n"
    assert "Gracias por jugar" in run(*command, "--console", "--language", "es")
    hand_in(tmp_path / "class", ada="from tictac_gui import Side\n" + CHANCE)
    assert re.search(r"ada .* 0 +no\s", run(*command, "--tournament", "class", "perfect"))
    run(*command, "--new-player", "ben.py")
    assert "of 5 checks" in run(sys.executable, "-I", "-S", "-X", "utf8", "ben.py")


def test_the_installed_scripts_play(installed):
    result = subprocess.run([installed / "tictac"], input=b"Ada\nBen\n", capture_output=True)
    assert b"Ada (X), which row?" in result.stdout
    assert run(installed / "tictac-gui", "--version") == f"tictac-gui {__version__}\n"


@pytest.mark.posix
def test_the_script_for_the_finder_starts_the_game_from_anywhere(fake_program, monkeypatch):
    monkeypatch.chdir("/")
    fake_program("python3", f'exec "{sys.executable}" "$@"')
    fake_program("dirname", 'exec /usr/bin/dirname "$@"')
    assert run(PROJECT / "play.command", "--version") == f"tictac-gui {__version__}\n"
    monkeypatch.chdir(PROJECT)
    assert run("/bin/sh", "play.command", "--version") == f"tictac-gui {__version__}\n"


def test_help_and_version_need_no_tk():
    assert run(*PLAY_WITHOUT_TK, "--version") == f"tictac-gui {__version__}\n"
    assert run(*PLAY_WITHOUT_TK, "--help").startswith("usage: tictac-gui")


def test_a_wrong_flag_is_named():
    result = subprocess.run([*PLAY, "--computer", "genius"], capture_output=True, text=True)
    assert result.returncode == 2
    assert "'genius' is no file, and none of easy, medium" in result.stderr


@pytest.fixture(params=["old Python", "old Python, zipapp", "no Tk", "alone"])
def failing_start(request, tmp_path, monkeypatch):
    """A command, and words for the cause and the cure that it must give."""
    monkeypatch.setenv("BOXES", str(tmp_path / "boxes"))
    if request.param == "no Tk":
        return PLAY_WITHOUT_TK, "has no Tk", "tcl/tk and IDLE" if IS_WINDOWS else "python3-tk"
    if request.param == "alone":
        alone = shutil.copy(PLAY[1], tmp_path)
        return started(alone), "cannot find", "Put it back"
    script = request.getfixturevalue("zipapp")[-1] if "zipapp" in request.param else PLAY[1]
    return started(script, (3, 9, 18)), "this is Python 3.9", "python.org"


@pytest.mark.posix
@pytest.mark.parametrize(("session", "box"), [("GNOME", "zenity"), ("KDE", "kdialog")])
def test_a_failed_start_with_no_terminal_shows_one_box(
    failing_start, fake_program, tmp_path, monkeypatch, session, box
):
    command, cause, cure = failing_start
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", session)
    for program in ("zenity", "kdialog", "osascript"):
        fake_program(program, f'echo {program} "$@" >> "$BOXES"')
    result = subprocess.run(command, capture_output=True, text=True)
    boxes = " ".join((tmp_path / "boxes").read_text().split())
    box = "tk" if "no Tk" not in cause else box if IS_X11 else "osascript"
    assert result.returncode == 1
    assert boxes.split()[0] == box
    assert boxes.count(cause) == 1
    assert all(words in told for words in (cause, cure) for told in (boxes, result.stderr))
    assert "Traceback" not in result.stderr


@pytest.mark.posix
def test_a_failed_start_at_a_terminal_shows_no_box(failing_start, fake_program, tmp_path):
    for program in ("zenity", "osascript"):
        fake_program(program, ': > "$BOXES"')
    screen, terminal = os.openpty()
    subprocess.run(failing_start[0], stderr=terminal)
    assert failing_start[1] in os.read(screen, 9999).decode()
    assert not (tmp_path / "boxes").exists()
    for end in (screen, terminal):
        os.close(end)


@pytest.mark.parametrize(
    ("flag", "words"), [("--console", "needs a terminal"), ("--scores", "No games")]
)
def test_with_no_streams_as_under_pythonw_a_box_says_it(monkeypatch, flag, words):
    boxes = []
    for module in ("system.desktop", "console.tasks"):
        monkeypatch.setattr(f"tictac_gui.{module}.alert", lambda text, **_: boxes.append(text))
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    cli.main([flag, "--language", "en"])
    assert [words in box for box in boxes] == [True]


@pytest.mark.x11
def test_no_display_says_what_to_do(fake_program):
    result = subprocess.run(PLAY, capture_output=True, text=True, env=without_display())
    assert result.returncode == 1
    assert result.stderr.startswith("The window cannot be opened: no display")
    assert "Start the game from a desktop" in result.stderr


@pytest.mark.posix
@pytest.mark.parametrize("module", ["engine.rules", "words.common", "storage.tables", "gui.menus"])
def test_ctrl_c_during_any_import_of_the_start_prints_nothing(module):
    code = f"""
import os, sys
sys.addaudithook(
    lambda event, details: event == "import" and details[0] == "tictac_gui.{module}"
    and os.kill(os.getpid(), {signal.SIGINT.value})
)
from tictac_gui.cli import main
main([])
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=PROJECT / "src", capture_output=True)
    assert result.returncode == 130
    assert result.stderr == b""


def test_a_program_goes_on_after_the_window_whichever_thread_collects_garbage(desktop):
    code = """
import gc, threading, tkinter
from tictac_gui.cli import main
tkinter.Tk.mainloop = tkinter.Tk.destroy
gc.disable()  # or this thread might get there first
for _ in range(2):
    print(main(["--no-save"]))
    (other := threading.Thread(target=gc.collect)).start()
    other.join()
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=PROJECT / "src", capture_output=True)
    assert result.returncode == 0
    assert result.stdout.split() == [b"0", b"0"]
    assert result.stderr == b""


def test_piped_output_is_utf8_on_every_system():
    result = subprocess.run([*PLAY, "--console"], input="李明\nBen\n".encode(), capture_output=True)
    assert "李明 (X), which row?".encode() in result.stdout


def test_the_window_has_our_icon(program):
    assert "Icon (64 x 64)" in run(
        "xprop", "-len", 99999, "-id", program.window_id(), "_NET_WM_ICON"
    )


def test_the_icon_files_for_windows_and_macos_hold_the_current_picture():
    icons = PROJECT / "src/tictac_gui/icons"
    for path in (icons / "icon.ico", PROJECT / "tools/app/icon.icns"):
        assert (icons / "icon-256.png").read_bytes() in path.read_bytes()


@pytest.mark.skipif(not IS_WINDOWS, reason="Windows only")
def test_a_media_key_is_in_no_letters_place():
    volume_keys, letter_q = (0xAD, 0xAE, 0xAF, 0xB0, 0xB1, 0xB2, 0xB3), ord("Q")
    assert [place_of(key, "win32") for key in (*volume_keys, letter_q)] == [""] * 7 + ["Q"]


@pytest.mark.parametrize("started_as", ["tictac", "tictac-gui"])
def test_the_built_apps_launcher_starts_its_window_program(monkeypatch, tmp_path, started_as):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / f"{started_as}.exe"))
    assert launcher.command() == [str(tmp_path / "tictac-gui.exe")]


@pytest.mark.skipif(not IS_WINDOWS, reason="Windows only")
def test_the_start_menu_gets_an_entry_that_can_be_removed(clone, home):
    run(*clone, "--install-launcher")
    (entry,) = Path(home, "Microsoft/Windows/Start Menu/Programs").glob("*.lnk")
    for words in ("pythonw.exe", str(clone[-1]), "icon.ico"):
        assert (
            words.encode() in entry.read_bytes() or words.encode("utf-16-le") in entry.read_bytes()
        )
    run(*clone, "--remove-launcher")
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("copy", ["clone", "wheel", "zipapp"])
def test_the_launcher_is_valid_starts_the_game_and_can_be_removed(copy, request, launch, home):
    command = request.getfixturevalue(copy)
    run(*command, "--install-launcher")
    entry = home / ".local/share/applications/tictac-gui.desktop"
    assert run("desktop-file-validate", entry) == ""
    values = dict(line.split("=", 1) for line in entry.read_text().splitlines()[1:])
    assert os.path.getsize(values["Icon"]) > 0

    unescaped = values["Exec"].replace("\\\\", "\\").replace("%%", "%")
    words = [re.sub(r"\\([$`])", r"\1", word) for word in shlex.split(unescaped)]
    assert values["Name[ru]"] == "Крестики-нолики"
    assert words[-1] == str(command[-1])
    program = launch("--no-save", command=words, cwd="/")
    assert program.status() == "X's turn"

    assert run(*command, "--remove-launcher") == "The launcher is removed.\n"
    assert [path for path in (home / ".local").rglob("*") if path.is_file()] == []
    assert run(*command, "--remove-launcher") == "There was no launcher to remove.\n"


@pytest.mark.x11
def test_a_launcher_that_cannot_be_written_says_why(home):
    (home / ".local").write_text("in the way")
    result = subprocess.run([*PLAY, "--install-launcher"], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "Not a directory" in result.stderr


@pytest.mark.posix
def test_tks_licence_is_found_where_homebrew_keeps_it(tmp_path):
    keg = tmp_path / "Cellar/tcl-tk/9.0.2"
    (keg / "lib").mkdir(parents=True)
    (keg / "license.terms").touch()
    link = tmp_path / "libtcl9tk9.0.dylib"
    link.symlink_to(keg / "lib" / link.name)
    tk_licences = runpy.run_path(str(PROJECT / "tools/app/licences.py"))["tk_licences"]
    assert list(tk_licences([link], tmp_path / "python")) == [keg.resolve() / "license.terms"]


def test_an_ordinary_start_leaves_out_what_it_does_not_use(desktop):
    code = """
import sys, tkinter
from tictac_gui.cli import main
tkinter.Tk.mainloop = lambda root: (root.update(), root.destroy())
main([])
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT / "src", text=True)
    assert "tictac_gui.gui.window.window" in loaded
    unused = r"gui\.(programs|console|gui\.(learn|review|programs|dialogs\.dialog))"
    assert re.findall(rf"{unused}|ultimate\.(search|puzzles)", loaded) == []
