"""Run the fenced examples of the README and the docs. Usage: examples.py CLONE

They run in a built clone, in the order of their page:
- a block marked file=NAME is written to that file;
- any other sh block is run by bash;
- any other java block is run as a notebook's cell.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import made_up_advisories

BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)

# JupyterLab would serve until someone stops it.
LAB_CONFIG = """
import os, signal, threading
c.ServerApp.allow_root = True
c.ServerApp.open_browser = False
threading.Timer(15, os.kill, (os.getpid(), signal.SIGTERM)).start()
"""


def notebook(source: str) -> str:
    cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": [], "execution_count": None}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def main(clone: Path, config: Path) -> None:
    def bash(script: str) -> None:
        variables = {**os.environ, "JUPYTER_CONFIG_DIR": str(config)}
        subprocess.run(["bash", "-euxo", "pipefail", "-c", script], cwd=clone, env=variables, check=True)

    (config / "jupyter_lab_config.py").write_text(LAB_CONFIG)
    made_up_advisories.write(clone / "advisory-database")
    for page in [clone / "README.md", *sorted((clone / "docs").glob("*.md"))]:
        for language, name, text in BLOCK.findall(page.read_text(encoding="utf-8")):
            print(f"-- {page.name}: {name or language}", flush=True)
            if name:
                (clone / name).parent.mkdir(parents=True, exist_ok=True)
                (clone / name).write_text(text, encoding="utf-8")
            elif language == "sh":
                bash(text)
            elif language == "java":
                (clone / "example.ipynb").write_text(notebook(text))
                bash("./fixtrace notebooks example.ipynb")
            else:
                sys.exit(f"{page} has a {language} block that nothing runs. Mark it with file=NAME, and use that file.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
