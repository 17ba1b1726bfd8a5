"""The program's icon in each system's form. `tools/render_assets` makes the PNG files."""

from __future__ import annotations

from ..package_files import read_package_file


def png(size: int) -> bytes:
    """At 32, 64, 256 or 512 pixels."""
    return read_package_file(f"icons/icon-{size}.png")


def ico() -> bytes:
    """For Windows: a directory of PNG files, in which a size of 0 means 256."""
    import struct

    images = {size: png(size) for size in (32, 64, 256)}
    directory, offset = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return directory + b"".join(images.values())


def icns() -> bytes:
    """For macOS: PNG files in tagged chunks."""

    def chunk(tag: bytes, content: bytes) -> bytes:
        return tag + (8 + len(content)).to_bytes(4, "big") + content

    tags = {32: b"ic11", 64: b"ic12", 256: b"ic08", 512: b"ic09"}
    return chunk(b"icns", b"".join(chunk(tag, png(size)) for size, tag in tags.items()))
