"""Brings the Chinese catalogue up to date with the sources. Run it as `./dev translations`.

lupdate files each string under the class that it takes `tr` to belong to, but the program looks
them all up in one context, so its findings are folded into that.
"""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "idemsim_zh_CN.ts"
LUPDATE = os.environ.get("LUPDATE", "/usr/lib/qt6/bin/lupdate")
SOURCE_FOLDERS = ["app", "ui", "strategies", "simulation"]
SCENARIO_FOLDERS = ["scenarios", "studies", "designs"]


def source_strings():
    """Each string in the C++ sources, with its `//:` notes to the translator."""
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        command = [LUPDATE, "-silent", "-I", ".", *SOURCE_FOLDERS, "-ts", found]
        # It warns of every class that has `tr` without being a QObject.
        done = subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        strings = {}
        for message in ElementTree.parse(found).iter("message"):
            notes = strings.setdefault(message.findtext("source"), set())
            notes.update(note.text for note in message.iter("extracomment"))
        return strings


def page_strings():
    """Each `t("…")` in the script of the class's page."""
    scripts = (ROOT / "resources" / "web").glob("*.js")
    text = "".join(path.read_text(encoding="utf-8") for path in scripts)
    return {english: set() for english in re.findall(r'\bt\(\s*"([^"]+)"', text)}


def scenario_strings():
    """The title and notes of each built-in scenario."""
    strings = {}
    for folder in SCENARIO_FOLDERS:
        for path in (ROOT / "resources" / folder).rglob("*.toml"):
            scenario = tomllib.loads(path.read_text(encoding="utf-8"))
            strings.update({scenario[key]: set() for key in ("title", "notes") if key in scenario})
    return strings


def read_catalogue():
    """The <translation> elements there are, by context and English text."""
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(CATALOGUE).iter("context")
        for message in context.iter("message")
    }


def write_catalogue(contexts, known):
    """Returns the strings that still need a translation."""
    unfinished = []
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    for name, strings in contexts.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for english in sorted(strings):
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = english
            if notes := strings[english]:
                ElementTree.SubElement(message, "extracomment").text = " ".join(sorted(notes))
            translation = known.get((name, english), ElementTree.Element("translation"))
            if not translation.text or translation.get("type"):
                translation.set("type", "unfinished")
                unfinished.append(english)
            message.append(translation)
    ElementTree.indent(root, space="  ")
    body = ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    CATALOGUE.write_text(head + body + "\n", encoding="utf-8", newline="\n")
    return unfinished


def main():
    contexts = {"idemsim": page_strings() | source_strings(), "scenarios": scenario_strings()}
    unfinished = write_catalogue(contexts, read_catalogue())
    for english in unfinished:
        print(f"To translate: {english}")
    total = sum(map(len, contexts.values()))
    print(f"{CATALOGUE.relative_to(ROOT)}: {total - len(unfinished)} of {total} translated")
    return 1 if unfinished else 0


if __name__ == "__main__":
    sys.exit(main())
