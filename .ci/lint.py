"""Checks every C++ source with clang-format and clang-tidy. Run it as `./dev lint [FOLDER...]`.

clang-tidy spends nearly all its time in library headers, so each folder is checked as one
translation unit, and is skipped if nothing that it includes has changed since it last passed.
"""

import argparse
import concurrent.futures
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "release"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "idemsim" / "lint"
TOP_FOLDERS = ["app", "ui", "strategies", "simulation", "tests"]
WINDOW = {"app", "ui", "window"}
TIDY = ["clang-tidy-16", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]


def output_of(command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def sources_in(folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*"))
    return sorted({path for path in paths if path.suffix in (".cpp", ".h")})


def compiler_flags():
    """Every include path and definition that any target uses."""
    flags = set()
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        flags.update(word for word in words if word.startswith(("-I", "-isystem", "-D")))
    return ["-std=c++20", "-fPIC", *sorted(flags)]


def run_moc():
    targets = output_of(["ninja", "-C", BUILD, "-t", "targets", "all"])
    generators = re.findall(r"^(\w+_autogen): phony", targets, re.MULTILINE)
    if generators and subprocess.run(["ninja", "--quiet", "-C", BUILD, *generators]).returncode:
        sys.exit(1)


def write_units(sources):
    """One file for each folder, and one for each source that has a main() of its own."""
    members = {}
    for path in sources:
        alone = re.search(r"^int main\(", path.read_text(), re.MULTILINE)
        name = (path.with_suffix("") if alone else path.parent).relative_to(ROOT)
        members.setdefault(BUILD / "lint" / (".".join(name.parts) + ".cpp"), []).append(path)
    (BUILD / "lint").mkdir(exist_ok=True)
    for unit, paths in members.items():
        unit.write_text("".join(f'#include "{path.relative_to(ROOT)}"\n' for path in paths))
    # The largest first, so that no core is left alone with it at the end.
    return sorted(members, key=lambda unit: -sum(path.stat().st_size for path in members[unit]))


def fingerprint(unit, flags, tools):
    rule = output_of(["c++", "-MM", "-MG", *flags, unit]).replace("\\\n", " ")
    digest = hashlib.sha256((tools + " ".join(flags)).replace(str(ROOT), "").encode())
    for path in map(Path, shlex.split(rule)[1:]):
        digest.update(path.read_bytes() if path.exists() else b"missing")
    return digest.hexdigest()


def tidy(unit, flags, tools):
    mark = PASSED / fingerprint(unit, flags, tools)
    if mark.exists():
        return True
    result = subprocess.run([*TIDY, unit, "--", *flags], capture_output=True, text=True)
    if result.returncode == 0:
        mark.touch()
        print(f"clang-tidy: {unit.stem} is clean", flush=True)
    else:
        print(f"clang-tidy: {unit.stem} FAILED\n{result.stdout}{result.stderr}", flush=True)
    return result.returncode == 0


def main():
    parser = argparse.ArgumentParser(prog="./dev lint")
    parser.add_argument("--format", action="store_true", help="reformat, and check nothing")
    parser.add_argument("folders", nargs="*", default=TOP_FOLDERS)
    arguments = parser.parse_args()
    sources = sources_in(arguments.folders)
    if not sources:
        parser.error("those folders hold no sources; name them from the top of the repository")
    if arguments.format:
        return subprocess.run(["clang-format-16", "-i", *sources]).returncode

    if "IDEMSIM_WINDOW:BOOL=OFF" in (BUILD / "CMakeCache.txt").read_text():
        print("This build has no window, so the window's code is left out.")
        sources = [path for path in sources if not WINDOW & set(path.relative_to(ROOT).parts)]
    formatted = subprocess.run(["clang-format-16", "--dry-run", "-Werror", *sources]).returncode == 0
    run_moc()
    PASSED.mkdir(parents=True, exist_ok=True)
    flags = compiler_flags()
    version = re.search(r"version \S+", output_of([TIDY[0], "--version"]))[0]
    tools = version + (ROOT / ".clang-tidy").read_text()
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        tidied = list(pool.map(lambda unit: tidy(unit, flags, tools), write_units(sources)))

    if not formatted:
        print("Some files are not formatted. `./dev format` mends that.")
    clean = formatted and all(tidied)
    print(f"Lint {'passed' if clean else 'FAILED'}: {len(sources)} files.")
    return 0 if clean else 1


if __name__ == "__main__":
    sys.exit(main())
