"""Finds the licence text of everything that PyInstaller puts into the archive."""

import subprocess
import sys
import sysconfig
from importlib.metadata import files
from pathlib import Path

PYTHON = Path(sys.base_prefix)
_COMMON_TEXTS = Path("/usr/share/common-licenses")


def find(libraries):
    """Each text by the name that it is to have. `libraries` are the paths of what is bundled."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    starter = (it.locate() for it in files("pyinstaller") if it.name == "COPYING.txt")
    texts = {
        # On Windows this one also has the terms of the libraries that come with Python.
        "Python": _first("Python", [*stdlib.glob("LICENSE*.txt"), *PYTHON.glob("LICENSE*.txt")]),
        "PyInstaller": _first("PyInstaller", starter),
    }
    if sys.platform != "linux":
        return texts | {"Tcl-Tk": _first("Tcl/Tk", PYTHON.rglob("license.terms"))}
    for library in map(Path, libraries):
        if not (library.name.startswith("libpython") or ".cpython-" in library.name):
            texts |= _of_debian_package(library)
    return texts


def _of_debian_package(library):
    """Its copyright file, and the standard licences which that only points to."""
    search = ["dpkg-query", "--search", f"*/{library.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    notice = _first(library, Path("/usr/share/doc", package).glob("copyright"))
    words = notice.read_text(errors="replace")
    cited = {it.name: it for it in _COMMON_TEXTS.iterdir() if str(it) in words}
    return {package: notice} | cited


def _first(owner, candidates):
    for path in candidates:
        return path
    sys.exit(f"No licence text was found for {owner}.")
