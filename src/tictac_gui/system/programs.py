"""Starting the system's own programs."""

import os
import sys


def environment() -> dict[str, str]:
    """The built app puts its own libraries on the path, and they would break other programs."""
    variables = dict(os.environ)
    if getattr(sys, "frozen", False):
        variables["LD_LIBRARY_PATH"] = variables.get("LD_LIBRARY_PATH_ORIG", "")
    return variables
