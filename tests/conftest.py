import gc
import os
import subprocess
import sys
import tkinter as tk
from pathlib import Path

import pytest

from screen import IS_X11, PLAY, Local, Remote, park_pointer, wait_until
from sittings import seat
from tictac_gui.gui.app import App
from tictac_gui.gui.start import create_root
from tictac_gui.play.verdicts import kept_verdicts
from tictac_gui.storage.file import SavedFile
from tictac_gui.storage.saved_window import SavedWindow
from tictac_gui.words import languages

DESKTOP_SETTINGS = ("XDG_", "LANG", "LC_", "GTK_THEME", "XMODIFIERS", "DBUS_SESSION_BUS_ADDRESS")
RUNNING_SERVERS = []  # Python warns of a running process that nothing refers to


def pytest_addoption(parser):
    if not IS_X11:  # where pytest-xvfb is not installed to know them
        for name in ("width", "height", "colordepth", "args", "xauth"):
            parser.addini(f"xvfb_{name}", "unused")


def pytest_collection_modifyitems(items):
    for item in items:
        is_about_x11 = item.get_closest_marker("x11") or "launch" in item.fixturenames
        if is_about_x11 and not IS_X11:
            item.add_marker(pytest.mark.skip(reason="X11 only"))
        if item.get_closest_marker("posix") and sys.platform == "win32":
            item.add_marker(pytest.mark.skip(reason="POSIX only"))


def move_home(patch, folder):
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        patch.setenv(name, str(folder))
    for name in [name for name in os.environ if name.startswith(DESKTOP_SETTINGS)]:
        patch.delenv(name)
    if sys.platform == "win32":  # where the Saved Games folder does not follow the home
        patch.setenv("XDG_DATA_HOME", str(folder))
    patch.setenv("LANG", "C.UTF-8")
    patch.setenv("GTK_THEME", "Adwaita")  # so that no test asks the real desktop


@pytest.fixture(autouse=True, scope="session")
def shared_home(tmp_path_factory):
    """For the fixtures that outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        move_home(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / ".home"  # hidden, or it would get a row in a class
    folder.mkdir()
    move_home(monkeypatch, folder)
    yield folder
    languages.use(languages.ENGLISH)
    kept_verdicts.cache_clear()  # some tests have the coach think less


def managed(display=None):
    """A window manager, and a hidden Tk to watch from. With no display, this fails."""
    observer = tk.Tk(display)
    observer.withdraw()
    if IS_X11:
        environment = os.environ | {"DISPLAY": observer.winfo_screen()}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment}
        manager = subprocess.Popen(["openbox"], **quiet)
        wait_until(lambda: subprocess.run(["wmctrl", "-m"], **quiet).returncode == 0)
    yield observer
    observer.destroy()
    if IS_X11:
        manager.terminate()
        manager.wait()


@pytest.fixture(scope="session")
def desktop():
    yield from managed()


@pytest.fixture(scope="session")
def large_desktop(desktop):
    """The usual one, unless that is small and another can be started."""
    if not IS_X11 or (desktop.winfo_screenwidth(), desktop.winfo_screenheight()) >= (1920, 1080):
        yield desktop
        return
    # It ends itself once this process has left: Tk dies of a server that goes first.
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-terminate",
        "-screen",
        "0",
        "1920x1080x24",
        "-dpi",
        "96",
    ]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    RUNNING_SERVERS.append(server)
    with server.stdout:
        display = f":{server.stdout.readline().strip()}"
    yield from managed(display)


@pytest.fixture
def large_screen(large_desktop, monkeypatch):
    """Windows that are opened after this have room to grow."""
    if IS_X11:
        monkeypatch.setenv("DISPLAY", large_desktop.winfo_screen())


@pytest.fixture
def open_window(desktop, monkeypatch):
    """Opens the game in this process. An error in any callback fails the test."""
    park_pointer()
    errors, screens = [], []
    monkeypatch.setattr("sys.__excepthook__", lambda kind, error, trace: errors.append(error))

    def open_window(file=None, language=None):
        screens.append(Local(App(create_root(), SavedWindow(file), language)))
        screens[-1].errors = errors
        return screens[-1]

    yield open_window
    for screen in screens:
        screen.quit()
    gc.freeze()  # closed windows are kept alive, and would slow every later collection
    assert errors == []


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def saving_window(open_window):
    return open_window(SavedFile())


@pytest.fixture
def launch(desktop):
    """Starts the real program, on X11. Anything on its stderr fails the test."""
    park_pointer()
    screens = []

    def launch(*arguments, command=PLAY, **options):
        screens.append(Remote(desktop, [*command, *arguments], **options))
        return screens[-1].attach()

    yield launch
    for screen in screens:
        screen.stop()


@pytest.fixture
def program(launch):
    return launch()


@pytest.fixture
def saved_file(home):
    """Where the games are saved. Its folder exists."""
    path = Path(SavedFile().path)
    path.parent.mkdir(parents=True)
    return path


@pytest.fixture
def resume():
    """Opens the window's saved state, with no window."""
    return lambda: SavedWindow(SavedFile())


@pytest.fixture
def saved(resume, saved_file):
    """That state, with Ann and Ben seated and saved."""
    saved = resume()
    seat(saved.sitting, "Ann", "Ben")
    saved.close()
    return saved


@pytest.fixture
def fake_program(tmp_path, monkeypatch):
    """Leaves on the PATH only the shell scripts that the test writes."""
    (folder := tmp_path / "bin").mkdir()

    def fake_program(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    monkeypatch.setenv("PATH", str(folder))
    return fake_program
