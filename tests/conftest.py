import os
import subprocess
import tkinter as tk

import pytest

from screen import PLAY, Local, Remote, wait_until
from tictac_gui.gui.app import App
from tictac_gui.gui.sitting import Session
from tictac_gui.gui.start import create_root
from tictac_gui.storage.background import Saver

# Tk aborts if the saving thread happens to be the one that collects an old interpreter.
KEPT_ALIVE = []


def move_home(patch, folder):
    for name in ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"):
        patch.setenv(name, str(folder))
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        patch.delenv(name)


@pytest.fixture(autouse=True, scope="session")
def shared_home(tmp_path_factory):
    """For the fixtures that outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        move_home(patch, tmp_path_factory.mktemp("home"))
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    move_home(monkeypatch, folder)
    return folder


@pytest.fixture(scope="session")
def desktop():
    """A window manager, and a hidden Tk to watch from. With no display, this fails."""
    observer = tk.Tk()
    observer.withdraw()
    manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_until(lambda: subprocess.run(["wmctrl", "-m"], capture_output=True).returncode == 0)
    yield observer
    observer.destroy()
    manager.terminate()
    manager.wait()


@pytest.fixture
def open_window(desktop, monkeypatch):
    """Opens the game in this process. An error in any callback fails the test."""
    errors, screens = [], []
    monkeypatch.setattr("sys.__excepthook__", lambda kind, error, trace: errors.append(error))

    def open_window(store=None):
        screens.append(Local(App(create_root(), Session(Saver(store)))))
        screens[-1].errors = errors
        return screens[-1]

    yield open_window
    for screen in screens:
        if screen.is_open():
            screen.app.quit()
        screen.app.session.saver.close()
    KEPT_ALIVE.extend(screens)
    assert errors == []


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def launch(desktop):
    """Starts the real program. Anything on its stderr fails the test."""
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
    folder = home / ".local/share/tictac-gui"
    folder.mkdir(parents=True)
    return folder / "games.sqlite3"
