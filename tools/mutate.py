"""Put a seeded sample of faults into engine/, play/ and storage/, and list those that tests miss.

cosmic-ray makes the faults, in a copy of the project. Each meets the tests that need no display:
first those that run its line, the quickest first, and then others that run its file, as far as
--seconds allows. It needs `pip install cosmic-ray pytest-cov` beside the development tools. Linux.
"""

import argparse
import ast
import compileall
import difflib
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from importlib.util import cache_from_source
from pathlib import Path
from queue import Queue

from cosmic_ray.commands import init
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator
from cosmic_ray.work_db import use_db
from coverage import CoverageData

PROJECT = Path(__file__).resolve().parent.parent
LAYERS = "engine", "play", "storage"
WRITTEN_BY_TOOLS = "weights.py", "puzzle_data.py"
PYTEST = [sys.executable, "-m", "pytest", "--no-xvfb", "-q", "--tb=no", "-p", "no:cacheprovider"]
NO_DISPLAY = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
# A program that a test starts reports its lines under that test's name.
COVERAGE = """[run]
source = {0}/src
data_file = {0}/.coverage
parallel = true
context = ${{PYTEST_CURRENT_TEST}}
"""
MOST_MEMORY = 4 * 2**30


def copy_of_project(folder):
    shutil.copytree(PROJECT, folder, ignore=shutil.ignore_patterns(".*", "dist", "__pycache__"))
    compileall.compile_dir(folder, quiet=1)
    return folder


def annotations_in(path):
    """Where each starts and ends. A fault in a type changes no behaviour."""
    nodes = ast.walk(ast.parse(path.read_text("utf-8")))
    types = [getattr(node, part, None) for node in nodes for part in ("annotation", "returns")]
    return [
        ((node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset))
        for node in types
        if node
    ]


def sample_of_faults(project, count, seed):
    """One fault at each of so many places, or an operator with eleven rivals would crowd it."""
    paths = [path for layer in LAYERS for path in project.glob(f"src/*/{layer}/**/*.py")]
    paths = sorted(path for path in paths if path.name not in WRITTEN_BY_TOOLS)
    types = {path: annotations_in(path) for path in paths}
    with use_db(project / "faults.sqlite3") as database:
        init(paths, database, {})
        faults = [item.mutations[0] for item in database.work_items]
    by_place = defaultdict(list)
    for fault in sorted(faults, key=lambda fault: (fault.operator_name, fault.occurrence)):
        if not any(start <= fault.start_pos < end for start, end in types[fault.module_path]):
            by_place[fault.module_path, fault.start_pos].append(fault)
    rng = random.Random(seed)
    return [rng.choice(by_place[place]) for place in rng.sample(sorted(by_place), count)]


class Suite:
    """The tests that pass without a display: how long each takes, and which lines it runs."""

    def __init__(self, project, processes):
        settings = project / ".coveragerc"
        settings.write_text(COVERAGE.format(project))
        command = [*PYTEST, "--cov", "--cov-context=test", "--cov-report=", "-rp", "--durations=0"]
        output = subprocess.run(
            [
                *command,
                "--durations-min=0",
                f"-n{processes}",
                *(f"tests/{name}" for name in LAYERS),
            ],
            cwd=project,
            env=NO_DISPLAY | {"COVERAGE_PROCESS_START": str(settings)},
            capture_output=True,
            text=True,
        ).stdout
        self.seconds = dict.fromkeys(re.findall(r"(?m)^PASSED (.*)", output), 0.01)
        for taken, test in re.findall(r"(?m)^([\d.]+)s \w+ +(.*)", output):
            if test in self.seconds:
                self.seconds[test] += float(taken)
        self._coverage = CoverageData(project / ".coverage")
        self._coverage.read()
        # A name that pytest could not find again would pass for a catch.
        check = [*PYTEST, "--collect-only", *self.seconds]
        subprocess.run(check, cwd=project, env=NO_DISPLAY, stdout=subprocess.DEVNULL, check=True)

    def tests_for(self, fault, allowed_seconds):
        by_line = self._coverage.contexts_by_lineno(str(fault.module_path))
        contexts = by_line.get(fault.start_pos[0], [])
        is_run_on_import = "" in contexts  # which says nothing of the tests that depend on it
        of_line = set() if is_run_on_import else self._tests_named(contexts)
        of_file = self._tests_named(name for names in by_line.values() for name in names)
        chosen = []
        spent = 0
        for test in sorted(of_file, key=lambda test: (test not in of_line, self.seconds[test])):
            if spent < allowed_seconds:
                chosen.append(test)
                spent += self.seconds[test]
        return chosen or sorted(self.seconds)

    def _tests_named(self, contexts):
        names = {re.sub(r"(\|\w+| \(\w+\))$", "", context) for context in contexts}
        return names & self.seconds.keys()


def is_caught(project, path, faulty_code, tests, seconds):
    """A fault that makes the tests run on for ever, or fill the memory, is caught too."""

    def limit():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds + 20,) * 2)
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY,) * 2)

    original = path.read_text("utf-8")
    Path(cache_from_source(path)).unlink(missing_ok=True)
    path.write_text(faulty_code, "utf-8")
    try:
        run = subprocess.run(
            [*PYTEST, "--exitfirst", "--assert=plain", *tests],
            cwd=project,
            env=NO_DISPLAY,
            capture_output=True,
            preexec_fn=limit,
            timeout=3 * seconds,
        )
        return run.returncode != 0
    except subprocess.TimeoutExpired:
        return True
    finally:
        path.write_text(original, "utf-8")
        Path(cache_from_source(path)).unlink(missing_ok=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--seconds", type=int, default=90, help="of tests for each fault, as timed with coverage on"
    )
    parser.add_argument("--only", type=int, nargs="+", help="try just the faults of these numbers")
    parser.add_argument("--processes", type=int, default=os.cpu_count())
    options = parser.parse_args()

    def try_fault(number):
        fault = faults[number]
        name = fault.module_path.relative_to(original)
        code = fault.module_path.read_text("utf-8")
        faulty = mutate_code(code, get_operator(fault.operator_name)(), fault.occurrence)
        copy = copies.get()
        caught = is_caught(copy, copy / name, faulty, tests[number], options.seconds)
        copies.put(copy)
        if not caught:
            changes = difflib.ndiff(code.splitlines(), faulty.splitlines())
            lines = [line for line in changes if line[0] in "+-"]
            print(f"Fault {number}, {name}:{fault.start_pos[0]}", *lines, sep="\n", flush=True)
        return caught

    with tempfile.TemporaryDirectory() as folder:
        original = copy_of_project(Path(folder, "original"))
        copies = Queue()
        for number in range(options.processes):
            copies.put(copy_of_project(Path(folder, str(number))))
        faults = sample_of_faults(original, options.faults, options.seed)
        numbers = options.only or range(len(faults))
        suite = Suite(original, options.processes)
        tests = {number: suite.tests_for(faults[number], options.seconds) for number in numbers}
        with ThreadPoolExecutor(options.processes) as pool:
            caught = sum(pool.map(try_fault, numbers))
    print(f"{caught} of {len(numbers)} faults were caught.")


if __name__ == "__main__":
    main()
