"""The two programs' way in and out: Ctrl-C, pipes that close, and the exit status."""

import errno
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

INTERRUPTED = 130  # what a shell reports for Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac-gui`, and return its exit status."""
    return _run("tictac-gui", argv)


def console_main(argv: Sequence[str] | None = None) -> int:
    """Run `tictac`, which is `tictac-gui --console`."""
    return _run("tictac", argv)


def _run(program: str, argv: Sequence[str] | None) -> int:
    # KeyboardInterrupt cannot always be caught inside an import, and nothing is unsaved yet.
    usual_handler = _on_ctrl_c(lambda *_: os._exit(INTERRUPTED))
    from .actions import act
    from .flags import Options, parse
    from .system.desktop import fail

    try:
        _write_pipes_as_utf8()
        options = Options(console=program == "tictac")
        if argv := sys.argv[1:] if argv is None else argv:
            parse(program, argv, options)
        return act(program, options, lambda: _on_ctrl_c(signal.default_int_handler))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_unwritable_output()
        closed_pipe = errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        return 0 if error.errno in closed_pipe else fail(f"{program}: {error}")
    finally:
        _on_ctrl_c(usual_handler)


def _on_ctrl_c(handler: Callable[..., object] | int | None) -> Callable[..., object] | int | None:
    """Returns the handler that it replaces."""
    with suppress(ValueError, TypeError):  # another thread, or a handler that Python did not set
        return signal.signal(signal.SIGINT, handler)
    return None


def _write_pipes_as_utf8() -> None:
    """On Windows a pipe is in the ANSI code page, which loses most scripts."""
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        for stream in (sys.stdout, sys.stderr):
            with suppress(AttributeError):
                stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]


def _drop_unwritable_output() -> None:
    """Python flushes on its way out, and would complain of the same fault again."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
