"""Times fixtrace and its peers as whole processes, in turn, and writes medians, ratios and peak memory."""

import argparse
import csv
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from statistics import median

import generate
from timing import Command, Timing, measure

HERE = Path(__file__).resolve().parent
HOME = HERE.parent.parent
USUAL_HISTORY = 50_000
SHORT_HISTORY = 2_000

# The first command is ours. A ratio is another command's time over its time.
Race = dict[str, Command]


class Races:
    """Each method prepares the inputs of one benchmark, and returns the commands to compare."""

    def __init__(self, options: argparse.Namespace, work: Path) -> None:
        self.options = options
        self.work = work

    def table4(self) -> Race:
        return {
            "fixtrace": self.fixtrace("reproduce", "hermes-table4", "--from-source", data=self.data()),
            "scikit-learn": self.peer("table4.py", self.data()),
        }

    def history(self) -> Race:
        scan = self.fixtrace("scan", self.repo(), "--rev", "HEAD", out="scan.csv", heap="1g")
        return {
            "scan": scan,
            "git log -p": Command(["git", "-C", self.repo(), "log", "-p"]),
            "rescan": scan._replace(before=scan),
            "supplements": self.fixtrace("supplements", self.repo(), out="pairs.csv"),
        }

    def short_history(self) -> Race:
        clone = self.work / "clone"  # PyDriller writes to a repository's configuration
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", self.repo(), clone], check=True)
        first = self.git("rev-list", "--reverse", "HEAD").split()[SHORT_HISTORY - 1]
        subprocess.run(["git", "-C", clone, "update-ref", "HEAD", first], check=True)
        return {
            "scan": self.fixtrace("scan", clone, "--rev", "HEAD", out="scan.csv"),
            "git log -p": Command(["git", "-C", clone, "log", "-p"]),
            "PyDriller": self.peer("diffs.py", clone),
            "supplements": self.fixtrace("supplements", clone, out="pairs.csv"),
        }

    def everyday(self) -> Race:
        compress = self.options.compress.resolve()
        commits = self.git("rev-list", "--no-merges", "--max-count=5000", "HEAD").split()[::100]
        links = [{"type": "FIX", "url": f"https://github.com/bench/repo/commit/{commit}"} for commit in commits]
        advisory = self.work / "advisory.json"
        advisory.write_text(json.dumps({"id": "MADE-UP-1", "references": links}))
        (self.work / "bench").mkdir()
        (self.work / "bench" / "repo").symlink_to(self.repo())
        labels = self.fixtrace("data", "labels", advisory, out="labels.csv")
        issues = ["--issues", self.data() / "issues", "--project", "COMPRESS"]
        train = [HOME / "fixtrace", "train", "detector", "model.json.gz", "--dataset", "sap"]
        # The first run installs Jupyter, beside the peers.
        notebook = Command([HOME / "fixtrace", "notebooks", HERE / "first-table.ipynb"], {"FIXTRACE_CACHE": sys.prefix})
        return {
            "scan of 20": self.fixtrace("scan", compress, "--rev", "HEAD~20..HEAD", out="scan.csv"),
            "link": self.fixtrace("link", "--commits", compress, *issues, out="links.csv"),
            "data labels": labels._replace(variables={**labels.variables, "FIXTRACE_CLONES": str(self.work)}),
            "train": Command(train, {"FIXTRACE_CACHE": "cache"}),
            "first table": notebook._replace(before=notebook),
        }

    def second_run(self) -> Race:
        changed = self.work / "changed.yaml"
        changed.write_text((HERE / "table4.yaml").read_text().replace("[message, patch]", "[message, issue]"))
        first = self.fixtrace("run", HERE / "table4.yaml", "--from-source", data=self.data())
        second = self.fixtrace("run", changed, "--from-source", data=self.data())
        return {"first run": first, "second run": second._replace(before=first)}

    def subsets(self) -> Race:
        return {
            "Table IV": self.fixtrace("reproduce", "hermes-table4"),
            "21 variants": self.fixtrace("run", HERE / "subsets.yaml"),
        }

    def query(self) -> Race:
        classes = os.pathsep.join([f"{HOME}/lib/*", f"{HERE}/target/classes"])
        java = ["java", f"@{HOME}/java.options", "-Xmx2g", "-cp", classes]
        return {
            "fixtrace": Command([*java, "fixtrace.bench.Queries", self.data()], times_itself=True),
            "SciPy": self.peer("queries.py", self.data())._replace(times_itself=True),
        }

    def help(self) -> Race:
        return {"fixtrace": Command([HOME / "fixtrace", "--help"])}

    def generated_issues(self) -> Race:
        return self.growth(lambda times: self.generated_table4(issues=times, commits=1))

    def generated_commits(self) -> Race:
        return self.growth(lambda times: self.generated_table4(issues=1, commits=times))

    def generated_history(self) -> Race:
        def scan(times: int) -> Command:
            folder = self.generated(
                f"history-{times}", lambda to: generate.history(self.data(), times * USUAL_HISTORY, to)
            )
            return self.fixtrace("scan", folder, out="scan.csv")

        return self.growth(scan)

    @staticmethod
    def growth(command: Callable[[int], Command]) -> Race:
        return {"usual size": command(1), "ten times": command(10)}

    def generated_table4(self, issues: int, commits: int) -> Command:
        def write(to: Path) -> None:
            generate.issues(self.data(), issues, to)
            generate.commits(self.data(), commits, to)

        folder = self.generated(f"data-{issues}-{commits}", write)
        return self.fixtrace("run", HERE / "table4.yaml", "--from-source", data=folder, heap="12g")

    def generated(self, name: str, write: Callable[[Path], None]) -> Path:
        """Generating takes longer than measuring, so its results stay in the cache, beside the peers."""
        folder = Path(sys.prefix, "generated", name)
        if not folder.exists():
            write(self.work / name)
            folder.parent.mkdir(exist_ok=True)
            shutil.move(self.work / name, folder)
        return folder

    def repo(self) -> Path:
        if not self.options.repo:
            sys.exit("This benchmark needs --repo, a full clone with 20,000 commits or more.")
        return self.options.repo.resolve()

    def git(self, *arguments: str) -> str:
        return subprocess.check_output(["git", "-C", self.repo(), *arguments], text=True)

    def data(self) -> Path:
        if not (self.options.data / "sap-commits.jsonl.gz").exists():
            sys.exit("This benchmark needs the source data (docs/data.md). Name its folder with --data.")
        return self.options.data.resolve()

    @staticmethod
    def fixtrace(*arguments: str | Path, data: Path | str = "", out: str = "out", heap: str = "2g") -> Command:
        # Each run starts in an empty folder, and so with an empty cache.
        variables = {"FIXTRACE_CACHE": "cache", "FIXTRACE_DATA": str(data), "FIXTRACE_JAVA_OPTS": f"-Xmx{heap}"}
        return Command([HOME / "fixtrace", *arguments, "--out", out], variables)

    @staticmethod
    def peer(script: str, argument: Path) -> Command:
        return Command([sys.executable, "-B", HERE / "peers" / script, argument])


NAMES = [
    "table4",
    "history",
    "short-history",
    "everyday",
    "second-run",
    "subsets",
    "query",
    "help",
    "generated-issues",
    "generated-commits",
    "generated-history",
]


def summarise(name: str, timings: dict[str, list[Timing]]) -> list[dict[str, str]]:
    first = median(timing.seconds for timing in next(iter(timings.values())))
    rows = []
    for command, runs in timings.items():
        seconds = [timing.seconds for timing in runs]
        rows.append(
            {
                "benchmark": name,
                "command": command,
                "median_seconds": f"{median(seconds):.3g}",
                "ratio": f"{median(seconds) / first:.2f}",
                "peak_mb": str(max(timing.megabytes for timing in runs)),
                "each_run": " ".join(f"{each:.3g}" for each in seconds),
            }
        )
    return rows


def machine() -> dict[str, str | int | None]:
    def first_line(*command: str) -> str:
        return subprocess.check_output(command, text=True).splitlines()[0]

    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "memory_gb": os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >> 30,
        "java": first_line("java", "--version"),
        "git": first_line("git", "--version"),
        "python": platform.python_version(),
        **{package: version(package) for package in ("scikit-learn", "scipy", "nltk", "pydriller")},
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="toolkit/bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(NAMES)}")
    parser.add_argument("--data", type=Path, default=os.environ.get("FIXTRACE_DATA", "."), help="the source data")
    parser.add_argument("--repo", type=Path, help="the clone to scan")
    parser.add_argument("--compress", type=Path, default="commons-compress", help="a clone of apache/commons-compress")
    parser.add_argument("--runs", type=int, default=3, help="of each command (default: 3)")
    parser.add_argument("--out", type=Path, default=HOME / "results" / "speed", help="default: results/speed")
    options = parser.parse_args()
    if options.runs < 1 or not set(options.names) <= set(NAMES):
        parser.error(f"Give at least one run, and names among: {', '.join(NAMES)}")

    subprocess.run([HOME / "fixtrace", "--help"], stdout=subprocess.DEVNULL, check=True)  # builds, if need be
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "machine.json").write_text(json.dumps(machine(), indent=2) + "\n")
    for name in options.names or NAMES:
        with tempfile.TemporaryDirectory() as work:
            race = getattr(Races(options, Path(work)), name.replace("-", "_"))()
            timings: dict[str, list[Timing]] = {command: [] for command in race}
            for _ in range(options.runs):
                for command, runs in timings.items():
                    runs.append(measure(race[command]))
        rows = summarise(name, timings)
        with (options.out / f"{name}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, rows[0].keys(), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)
        for row in rows:
            print(
                "{benchmark:18} {command:13} {median_seconds:>9} s {ratio:>6}x {peak_mb:>6} MB".format(**row),
                flush=True,
            )


if __name__ == "__main__":
    main()
