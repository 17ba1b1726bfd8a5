"""Pack the game into one file that any Python 3.10 or later can run."""

import argparse
import shutil
import tempfile
import zipapp
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
PACKAGE = PROJECT / "src" / "tictac_gui"


def build(target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        leftovers = shutil.ignore_patterns("__pycache__", "*.po", "*.pot")
        shutil.copytree(PACKAGE, Path(folder, PACKAGE.name), ignore=leftovers)
        shutil.copyfile(PROJECT / "play.pyw", Path(folder, "__main__.py"))
        zipapp.create_archive(folder, target, "/usr/bin/env python3", compressed=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", type=Path, default=Path("dist/tictac.pyz"))
    target = parser.parse_args().target
    try:
        build(target)
    except OSError as error:
        parser.exit(1, f"{target} could not be written: {error.strerror}\n")
    print(f"Wrote {target}")
