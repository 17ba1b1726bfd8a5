# PyInstaller's recipe, which tools/build_app.py runs: two programs that share one folder.
import re
import sys
from importlib.util import find_spec
from pathlib import Path

SOURCE = Path(SPECPATH).parents[1] / "src"
NAME = "Tic-Tac-Toe"
TESTS = re.compile(r"\.(tests?|__main__)\b")
sys.path[:0] = str(SOURCE), SPECPATH

import licences
from PyInstaller.utils.hooks import collect_submodules
from tictac_gui import __version__


def windows_version(program):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": __version__,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), english],
    )


# A pupil's program may import the standard library, but for what is large and of no use to one.
LEFT_OUT = ["_hashlib", "_ssl", "ssl", "_curses", "curses", "_dbm", "_gdbm", "nis"]
LEFT_OUT += ["readline", "idlelib", "lib2to3", "ensurepip", "distutils", "turtledemo", "pydoc_data"]
LEFT_OUT += ["antigravity", "this", "test", "venv", "_crypt", "crypt", "_uuid", "msilib"]
FOR_PUPILS = {"__future__"}
for name in sys.stdlib_module_names - set(LEFT_OUT):
    if name[0] != "_" and (spec := find_spec(name)):
        FOR_PUPILS.add(name)
        if spec.submodule_search_locations:
            FOR_PUPILS.update(collect_submodules(name, lambda part: not TESTS.search(part)))

found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(SOURCE)],
    datas=[
        (str(SOURCE / "tictac_gui" / folder / pattern), f"tictac_gui/{folder}")
        for folder, pattern in (("icons", "*"), ("words/catalogues", "*.mo"))
    ],
    hiddenimports=sorted(FOR_PUPILS),
    excludes=LEFT_OUT,
)
# Fonts must be found by the system's own libraries, which know its settings.
SYSTEMS_OWN = "libfontconfig", "libfreetype", "libX11.", "libXrender", "libXext"
found.binaries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEMS_OWN)]
found.datas = [entry for entry in found.datas if "tzdata" not in entry[0]]
texts = licences.find(source for _, source, kind in found.binaries if kind != "SYMLINK")
found.datas += [(f"licences/{name}.txt", str(path), "DATA") for name, path in texts.items()]

modules = PYZ(found.pure)
programs = [
    EXE(
        modules,
        found.scripts,
        # For pupils' programs, which would get these from variables that the starter ignores.
        [("hash_seed=0", None, "OPTION"), ("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=program,
        console=program == "tictac",
        icon=str(SOURCE / "tictac_gui/icons/icon.ico") if sys.platform == "win32" else None,
        version=windows_version(program) if sys.platform == "win32" else None,
    )
    for program in ("tictac-gui", "tictac")
]
folder = COLLECT(*programs, found.binaries, found.datas, name="tictac-gui")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(Path(SPECPATH, "icon.icns")),
        version=__version__,
        bundle_identifier="org.tictac-gui.game",
        # PyInstaller would take both from the console program.
        info_plist={
            "CFBundleExecutable": "tictac-gui",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
