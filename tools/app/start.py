"""Where both programs of the built app start."""

import os
import sys

from tictac_gui.cli import console_main, main

if sys.platform == "linux":
    # The app's own libraries are loaded by now, and would break any program that it starts.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
sys.exit(main() if "tictac-gui" in os.path.basename(sys.executable) else console_main())
