"""Where both programs of the built app start."""

import os
import sys

from tictac_gui.cli import console_main, main

if sys.platform == "linux":
    # The app's own libraries are loaded by now, and would break any program that it starts.
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
if any("multiprocessing" in word for word in sys.argv[1:]):  # which a pupil's program may use
    import multiprocessing

    multiprocessing.freeze_support()

if sys.argv[1:2] == ["--host-a-player"]:  # the built app is its own Python, for a pupil's program
    from tictac_gui.programs import host

    sys.exit(host.main(sys.argv[2:]))

sys.exit(main() if "tictac-gui" in os.path.basename(sys.executable) else console_main())
