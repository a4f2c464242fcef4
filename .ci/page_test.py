"""Test the scan page and the results page in Chromium. Usage: page_test.py FOLDER RESULTS"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import histories
from playwright.sync_api import Page, expect, sync_playwright

FIXTRACE = Path(__file__).resolve().parent.parent / "fixtrace"
COMMITS = 50_000
HOSTILE = "WEB-1 Fix XSS </script><img src=x onerror=document.title='hit'> {{data}}"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def scan(folder: Path) -> Path:
    """Build the history, and return its page. Commit 7 is a fix, with a backport."""
    fix = "<script>escapeHtml(input)</script>\n"
    stream = []
    for number in range(COMMITS):
        message = HOSTILE if number == 7 else f"Tidy item{number}\n\nIt was remark{number}."
        stream.append(
            histories.commit(number, message, f"file{number % 50}.java", fix if number == 7 else f"v{number}\n")
        )
    stream.append(histories.commit(COMMITS, HOSTILE, "file7.java", fix, branch="stable", parent=6))
    stream += [histories.tag(name, last) for name, last in {"1.2": 51, "1.9": 60, "1.10": 70, "1.2.1": 55}.items()]
    repo = histories.write(folder / "long.git", stream)
    subprocess.run(["git", "-C", repo, "remote", "add", "origin", "https://github.com/made-up/long.git"], check=True)
    issues, page = folder / "issues.jsonl", folder / "scan.html"
    issues.write_text(json.dumps({"key": "WEB-1", "title": "Titles <b>run</b> scripts"}))
    status = subprocess.run([FIXTRACE, "scan", repo, folder / "gone", "--issues", issues, "--top", "5", "--out", page])
    assert status.returncode == 1, "one repository does not exist"
    return page


def check_reading(page: Page) -> None:
    rows, details = page.locator("#rows tr"), page.locator("#details")
    expect(page.locator("#scanned")).to_contain_text("1 failed")
    expect(rows).to_have_count(200)  # what keeps it quick: only a screenful is ever in the document
    rows.first.click()
    expect(details.locator("h2")).to_have_text(HOSTILE)
    expect(details.locator(".ADDED.reason")).to_have_text("+<script>escapeHtml(input)</script>")
    expect(details).to_contain_text("WEB-1 Titles <b>run</b> scripts")
    expect(details.locator("a[href^='https://github.com/made-up/long/commit/']")).to_have_count(1)
    expect(page.locator("img")).to_have_count(0)
    expect(page).to_have_title("fixtrace scan")

    copy = details.locator("h3:text('Backports') + ul a")
    copy_id = copy.inner_text()[:10]
    copy.click()
    expect(details).to_contain_text("A copy of")
    page.get_by_label("Search").fill(copy_id)
    expect(rows).to_have_count(1)
    page.get_by_label("Search").fill("remark49998")
    expect(rows).to_have_count(1)
    rows.first.click()
    expect(details).to_contain_text("file48.java")
    page.get_by_label("Search").fill("")


def check_filters(page: Page) -> None:
    rows = page.locator("#rows tr")
    releases = page.get_by_label("First release")
    expect(releases.locator("option")).to_have_text(
        ["Any first release", "(no release)", "1.10", "1.9", "1.2.1", "1.2"]
    )
    releases.select_option("1.2")
    expect(rows).to_have_count(52)
    page.get_by_label("Disclosure").select_option("disclosed")
    expect(rows).to_have_count(1)
    page.reload()
    expect(rows).to_have_count(1)
    page.go_back()
    expect(rows).to_have_count(52)
    page.get_by_label("Kind").select_option("dependency")
    expect(rows).to_have_count(0)
    page.go_back()


def check_marks(page: Page, folder: Path) -> None:
    rows = page.locator("#rows tr")
    rows.first.click()
    page.get_by_role("button", name="A fix").click()
    for position in range(1, 6):
        page.keyboard.press("j")
        expect(rows.nth(position)).to_have_attribute("aria-current", "true")
        page.keyboard.press("n" if position > 2 else "y")
    page.reload()
    page.get_by_label("Mark").select_option("other")
    expect(rows).to_have_count(3)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export 6 marks").click()
    download.value.save_as(folder / "labels.csv")
    experiment = folder / "marks.yaml"
    experiment.write_text(
        "{dataset: {use: own, labels: labels.csv}, systems: [keywords], splits: [whole], measures: [n, positives],"
        " expect: {n: [6, 6], positives: [3, 3]}}"
    )
    subprocess.run([FIXTRACE, "run", experiment, "--out", folder / "marks"], check=True, stdout=subprocess.DEVNULL)


def check_results(page: Page) -> None:
    for paper in ("Nguyen-Truong", "Ji et al."):
        expect(page.locator(".verdicts h2", has_text=paper)).to_be_in_viewport()
    page.get_by_role("link", name="N = 2 works best.").click()
    expect(page.locator(":target")).to_contain_text("not confirmed")
    expect(page.locator(":target")).to_be_in_viewport()


def main(folder: Path, results: Path) -> None:
    pages = [scan(folder).resolve().as_uri(), (results / "index.html").resolve().as_uri()]
    seen: list[str] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_context(offline=True, viewport={"width": 1280, "height": 800}).new_page()
        page.on("request", lambda request: seen.append(request.url))
        page.on("pageerror", lambda error: seen.append(str(error)))
        page.goto(pages[0])
        check_reading(page)
        check_filters(page)
        check_marks(page, folder)
        page.goto(pages[1])
        check_results(page)
    assert set(seen) == set(pages), seen
    print("The pages work.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
