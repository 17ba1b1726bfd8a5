#!/usr/bin/env python3
"""Start the game from this folder, with nothing installed."""

import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Tic-Tac-Toe needs Python 3.10 or later: https://www.python.org/downloads/")
    sys.path.insert(0, os.path.join(os.path.dirname(os.path.realpath(__file__)), "src"))

    from tictac_gui.cli import main

    sys.exit(main())
