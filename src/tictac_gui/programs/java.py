"""How a Java program is compiled and started."""

import os
import re
import shutil
from itertools import pairwise
from pathlib import Path

from ..system.processes import MEMORY_LIMIT
from .faults import Cause, Fault

# Left alone, Java plans a heap by the computer's memory, and crashes at our limit.
_RUN = (f"-Xmx{MEMORY_LIMIT // 2 >> 20}m", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_IN_UTF8 = ("-Dfile.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8", "-Dstderr.encoding=UTF-8")
_COMMENT_OR_TEXT = re.compile(r'//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'')
_INNER_BRACES = re.compile(r"\{[^{}]*\}")
_PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)")
_MAIN = b"\x00\x04main"  # as a class file has that name
_MESSAGE = re.compile(r"^(?:.*\.java:\d+: (?:error|warning)|\d+ errors?$|Note: )", re.MULTILINE)


def command_for_jar(path: Path) -> list[str]:
    """Raises Fault."""
    return [_tool("java", Cause.NO_JAVA), *_RUN, *_IN_UTF8, "-jar", str(path)]


class Build:
    """One .java file, compiled into a folder. It is copied there under the name that Java wants."""

    def __init__(self, path: Path, folder: Path) -> None:
        """Raises Fault and OSError."""
        self._javac = _tool("javac", Cause.NO_JDK)
        self._path = path
        self._classes = folder / "classes"
        self._classes.mkdir()
        code = path.read_text("utf-8-sig", errors="replace")
        self._copy = folder / f"{_name_for(code)}.java"
        self._copy.write_text(code, "utf-8")

    def command_to_compile(self) -> list[str]:
        for_its_java = [f"-J{flag}" for flag in (*_RUN, *_IN_UTF8, "-Duser.language=en")]
        places = ["-d", str(self._classes), "-sourcepath", str(self._path.parent)]
        options = ["-encoding", "UTF-8", "-proc:none", "-nowarn"]
        return [self._javac, *for_its_java, *places, *options, str(self._copy)]

    def fault_in(self, output: str) -> Fault:
        """The compiler's first error, whole."""
        output = output.replace(str(self._copy), self._path.name)
        output = output.replace(f"{self._path.parent}{os.sep}", "")
        starts = [found.start() for found in _MESSAGE.finditer(output)] + [len(output)]
        for start, end in pairwise(starts):
            if ": error" in output[start:end].partition("\n")[0]:
                return Fault(Cause.DOES_NOT_COMPILE, last_words=output[start:end].rstrip())
        return Fault(Cause.NO_JDK, last_words=output.strip())  # macOS has a javac that only says so

    def command_to_run(self) -> list[str]:
        """For the class that has `main`, which is the public one if several have. Raises Fault."""
        files = [
            path for path in sorted(self._classes.rglob("*.class")) if _MAIN in path.read_bytes()
        ]
        if not files:
            raise Fault(Cause.NO_MAIN)
        file = max(files, key=lambda path: path.stem == self._copy.stem)
        name = ".".join(file.relative_to(self._classes).with_suffix("").parts)
        beside_javac = shutil.which("java", path=os.path.dirname(os.path.realpath(self._javac)))
        java = beside_javac or _tool("java", Cause.NO_JAVA)
        return [java, *_RUN, *_IN_UTF8, "-cp", str(self._classes), name]


def _name_for(code: str) -> str:
    """That of the public class at the top level, if there is one."""
    code = _COMMENT_OR_TEXT.sub("", code)
    while _INNER_BRACES.search(code):
        code = _INNER_BRACES.sub(";", code)
    found = _PUBLIC_CLASS.search(code)
    return found[1] if found else "Main"


def _tool(name: str, if_missing: Cause) -> str:
    """An app that the Finder starts has a bare PATH, so try JAVA_HOME too."""
    found = shutil.which(name)
    if not found and os.path.isabs(home := os.environ.get("JAVA_HOME", "")):
        found = shutil.which(name, path=os.path.join(home, "bin"))
    if not found:
        raise Fault(if_missing)
    return os.path.abspath(found)
