"""Builds made-up Git histories for the tests in this folder."""

import subprocess
from pathlib import Path


def commit(number: int, message: str, path: str, text: str, branch: str = "main", parent: int | None = None) -> str:
    """A commit for git fast-import, which later ones can name by its number."""
    start = "" if parent is None else f"from :{parent + 1}\n"
    return (
        f"commit refs/heads/{branch}\nmark :{number + 1}\n"
        f"committer A <a@example.org> {1_500_000_000 + 600 * number} +0000\n"
        f"data {len(message)}\n{message}\n{start}M 100644 inline {path}\ndata {len(text)}\n{text}\n"
    )


def tag(name: str, number: int) -> str:
    return f"reset refs/tags/{name}\nfrom :{number + 1}\n"


def write(repo: Path, stream: list[str]) -> Path:
    subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=main", repo], check=True)
    subprocess.run(["git", "-C", repo, "fast-import", "--quiet"], input="".join(stream), text=True, check=True)
    return repo
