"""Stand in for the advisory database of docs/your-idea.md, with five repositories that are built here."""

import random
import subprocess
from pathlib import Path

import histories

PACKAGES = ["lxml", "matrix-sydent", "qutebrowser", "urllib3", "wagtail"]
THINGS = ["path", "header", "cookie", "length", "query", "token", "scheme", "host"]
COMMITS = 150
FIX_EVERY = 20


def history(package: str) -> list[str]:
    """A fast-import stream. A fix adds a guard, and every other fix says so."""
    draw = random.Random(package)
    stream = []
    for number in range(1, COMMITS + 1):
        thing = draw.choice(THINGS)
        is_fix = number % FIX_EVERY == 0
        verb = "Prevent an attack on" if number % (2 * FIX_EVERY) == 0 else draw.choice(["Tidy", "Change", "Handle"])
        message = f"{verb} the {thing} in {package} part {number}"
        text = f"if not is_safe({thing}):\n    raise Refused\n" if is_fix else f"{thing} = 1\n"
        text += f"first{number} = second{number} + third{number}\n"
        stream.append(histories.commit(number, message, f"part{number}.py", text))
    return stream


def write(database: Path) -> None:
    for package in PACKAGES:
        repo = (database / "hosted" / package).resolve()
        histories.write(repo, history(package))
        ids = subprocess.check_output(["git", "-C", repo, "rev-list", "--reverse", "main"], text=True).split()
        folder = database / "vulns" / package
        folder.mkdir(parents=True)
        for number in range(FIX_EVERY, COMMITS + 1, FIX_EVERY):
            (folder / f"MADE-UP-{number}.yaml").write_text(
                f"id: MADE-UP-{package}-{number}\n"
                f"references:\n- type: FIX\n  url: {repo.as_uri()}/commit/{ids[number - 1]}\n"
            )
