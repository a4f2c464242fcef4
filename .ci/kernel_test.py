"""Try a blank notebook through the kernel's protocol.

Run it as a configuration of JupyterLab, which has the kernel registered: fixtrace lab -- --config=kernel_test.py
"""

import os
import signal
import time
import traceback
from pathlib import Path
from typing import Any

import yaml
from jupyter_client.manager import start_new_kernel

HELP = Path(__file__).resolve().parent.parent / "toolkit/app/src/main/resources/fixtrace/notebook/help.yaml"
SLOW = 'Workers.standard().map("waiting", List.of(1, 2), i -> { %s return i; })'
Message = dict[str, Any]


class Notebook:
    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a kernel would inherit "ignore"
        self.manager, self.client = start_new_kernel(kernel_name="fixtrace", startup_timeout=120)

    def run(self, code: str, stop_after: float = 0) -> list[Message]:
        request = self.client.execute(code)
        if stop_after:
            time.sleep(stop_after)
            self.manager.interrupt_kernel()
        messages = []
        while not messages or messages[-1]["content"].get("execution_state") != "idle":
            message = self.client.get_iopub_msg(timeout=120)
            if message["parent_header"].get("msg_id") == request:
                messages.append(message)
        return messages

    def shown(self, code: str, form: str = "text/html") -> str:
        messages = self.run(code)
        assert not error_in(messages), (code, error_in(messages))
        return "".join(message["content"].get("data", {}).get(form, "") for message in messages)


def error_in(messages: list[Message]) -> str:
    return "\n".join(line for message in messages for line in message["content"].get("traceback", []))


def printed(messages: list[Message]) -> str:
    return "".join(message["content"].get("text", "") for message in messages)


def check_help(notebook: Notebook) -> None:
    reply = notebook.client.complete("Hermes.pa", reply=True, timeout=60)
    assert "paper()" in reply["content"]["matches"], reply
    assert "hermes-table4" in notebook.shown("help()")
    assert "tolerance" in notebook.shown('help("svm")')
    assert "Experiment.reproduce" in notebook.shown('help("hermes-table4")')
    assert "withIssues" in notebook.shown("help(Scanner.class)")
    assert "min-documents" in notebook.shown("help(Hermes.paper())")
    assert "baseline" in notebook.shown('help("gain")')
    assert ".hunks() gives List<Hunk>" in notebook.shown("help(FileChange.class)", "text/plain")
    assert ".measures(String... measures)" in notebook.shown("help(Experiment.class)", "text/plain")
    assert "has not run" in notebook.shown("Experiment.on(Datasets.sap())")
    assert ".of(Commit item)" in notebook.shown("help(CommitView.class)", "text/plain")
    for entry in yaml.safe_load(HELP.read_text()).values():
        assert len(notebook.shown(entry["example"], "text/plain")) < 10_000, entry


def check_rendering(notebook: Notebook) -> None:
    assert "The best findings" in notebook.shown("Scanner.standard().scan(ExampleProject.folder().toString())")
    assert "background" in notebook.shown('ExampleProject.open().commit("the-fix")')
    assert "<img" in notebook.shown('Figures.of(Experiment.reproduce("supbc-table2"))')
    assert "combiner" in notebook.shown("Hermes.paper()")
    assert notebook.shown("List.of(1, 2)", "text/plain") == "[1, 2]"
    assert "$a$" not in notebook.shown('Table.create(StringColumn.create("text", "$a$"))')


def check_mistakes(notebook: Notebook) -> None:
    error = error_in(notebook.run('Experiment.reproduce("table4")'))
    assert "Did you mean 'hermes-table4'" in error and "\tat " not in error, error
    dense = 'Hermes.sabetta().learner(Learners.named("logistic"))'
    experiment = 'Experiment.on(Datasets.sap()).system("dense", %s).splits(Splits.random(2)).run()'
    advice = '.with("most-terms", 200)'
    assert advice in error_in(notebook.run(experiment % dense))
    assert "f1" in notebook.shown(experiment % (dense + advice))
    notebook.run("int answer() { return mispelt; }")
    assert "variable mispelt" in printed(notebook.run('Exercise.check("", () -> answer() == 1);'))


def check_progress_and_stop(notebook: Notebook) -> None:
    kinds = [message["msg_type"] for message in notebook.run(SLOW % "pause();")]
    assert kinds.count("display_data") == 1 and kinds.count("update_display_data") > 1, kinds
    for loop in ("while (turns.incrementAndGet() > 0) {}", SLOW % "while (turns.incrementAndGet() > 0) {}"):
        said = printed(notebook.run(loop, stop_after=2))
        time.sleep(1)
        moves = notebook.shown("long before = turns.get(); pause(); turns.get() > before", "text/plain") == "true"
        assert moves == ("Restart the kernel" in said), (loop, moves, said)


def main() -> None:
    notebook = Notebook()
    try:
        check_help(notebook)
        check_rendering(notebook)
        check_mistakes(notebook)
        notebook.run("var turns = new java.util.concurrent.atomic.AtomicLong();")
        notebook.run("void pause() { java.util.concurrent.locks.LockSupport.parkNanos(1_200_000_000); }")
        check_progress_and_stop(notebook)
    finally:
        notebook.manager.shutdown_kernel(now=True)


try:
    main()
except Exception:
    traceback.print_exc()
    os._exit(1)
print("The kernel works.", flush=True)
os._exit(0)
