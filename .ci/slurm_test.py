"""Run a scan and an ablation on real Slurm, on loopback, and compare their files with those of one process.

Usage: slurm_test.py FOLDER [LIST]. Without a list of repositories, it builds some. It needs root.
"""

import filecmp
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import histories

FIXTRACE = Path(__file__).resolve().parent.parent / "fixtrace"
ABLATION = "{dataset: sap, systems: [sabetta], ablate: {system: sabetta}, splits: [{use: twins, folds: 4}]}"
CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmctldPort={controller}
SlurmdPort={node}
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
NodeName={host} NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=ALL Default=YES State=UP
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


@contextmanager
def cluster(folder: Path) -> Iterator[None]:
    folder.mkdir()
    host = socket.gethostname().split(".")[0]
    settings = CONFIGURATION.format(host=host, folder=folder, controller=free_port(), node=free_port())
    (folder / "slurm.conf").write_text(settings)
    (folder / "cgroup.conf").write_text("CgroupPlugin=cgroup/v1\n")
    (folder / "munge.key").touch(0o600)
    (folder / "munge.key").write_bytes(os.urandom(64))
    os.environ["SLURM_CONF"] = str(folder / "slurm.conf")
    munge = [
        f"--{name}={folder}/munge.{name.split('-')[0]}" for name in ("key-file", "socket", "pid-file", "seed-file")
    ]
    daemons = []
    try:
        with (folder / "log").open("w") as log:
            daemons.append(subprocess.Popen(["munged", "--foreground", "--force", *munge], stderr=log))
            wait_for("munge", (folder / "munge.socket").exists)
            daemons += [subprocess.Popen([name, "-D"], stdout=log, stderr=log) for name in ("slurmctld", "slurmd")]
        wait_for("an idle node", lambda: output("sinfo", "--noheader", "--format=%t") == "idle")
        yield
    except AssertionError:
        print((folder / "log").read_text()[-3000:])
        raise
    finally:
        for daemon in reversed(daemons):
            daemon.terminate()
            daemon.wait()


def made_up(folder: Path) -> Path:
    for repo in range(6):
        stream = [
            histories.commit(i, f"Fix check {i} of {repo}", f"part{i % 7}.c", f"if (size > {i * repo}) return;\n")
            for i in range(40)
        ]
        histories.write(folder / f"repo{repo}", stream)
    (folder / "list.txt").write_text("".join(f"repo{repo}\n" for repo in range(6)))
    return folder / "list.txt"


def advisories(folder: Path) -> Path:
    """A record for each made-up repository. Those are found among the clones, and so nothing is fetched."""
    os.environ["FIXTRACE_CLONES"] = str(folder)
    ranges = [{"ranges": [{"type": "GIT", "repo": f"https://127.0.0.1/made-up/repo{repo}"}]} for repo in range(6)]
    records = [{"id": f"X-{i}", "details": "An overflow in part3.c.", "affected": [it]} for i, it in enumerate(ranges)]
    (folder / "advisories.json").write_text(json.dumps(records))
    return folder / "advisories.json"


def compare(folder: Path, arguments: list[str | Path], out: str) -> None:
    """Run alone, and then on Slurm with one task killed. Each has a cache of its own."""

    def start(name: str, *more: str) -> subprocess.Popen[str]:
        variables = {**os.environ, "FIXTRACE_CACHE": str(folder / f"{name}'s cache")}
        command = [FIXTRACE, *arguments, "--out", folder / name / out, *more]
        return subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)

    def finish(process: subprocess.Popen[str]) -> str:
        said = process.communicate()[1]
        assert process.returncode == 0, said
        return said

    finish(start("alone"))
    shared = start("shared", "--slurm", "3", "--", "--job-name=compared")
    wait_for("a task", lambda: output("squeue", "--noheader", "--name=compared", "--states=RUNNING"))
    first = output("squeue", "--noheader", "--name=compared", "--states=RUNNING", "--format=%i").split()[0]
    subprocess.run(["scancel", first], check=True)
    said = finish(shared)
    assert "Submitting 3 tasks" in said and "Submitting 1 tasks" in said, said
    files = [file.relative_to(folder / "alone") for file in (folder / "alone").rglob("*") if file.is_file()]
    _, differing, missing = filecmp.cmpfiles(folder / "alone", folder / "shared", files, shallow=False)
    assert files and not differing and not missing, (differing, missing)
    print(f"{arguments[0]}: {len(files)} files are the same on Slurm.")


def main(folder: Path, repositories: Path | None) -> None:
    folder.mkdir()
    (folder / "ablation.yaml").write_text(ABLATION)
    with cluster(folder / "slurm"):
        compare(folder, ["scan", "--list", repositories or made_up(folder)], "scan.csv")
        if not repositories:
            compare(folder, ["trace", advisories(folder)], "trace.csv")
        compare(folder, ["run", folder / "ablation.yaml"], "results")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), next(map(Path, sys.argv[2:]), None))
