"""Reads the icons and the catalogues, from a folder or from inside a zipapp."""

import os


def read_package_file(name: str) -> bytes:
    # importlib.resources would do this too, but importing it takes a fifth of the start.
    path = os.path.join(os.path.dirname(__file__), *name.split("/"))
    return bytes(__spec__.loader.get_data(path))  # type: ignore[union-attr]
