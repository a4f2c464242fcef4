"""Test the pages of scans, traces and results in Chromium. Usage: page_test.py FOLDER RESULTS"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import histories
from playwright.sync_api import Locator, Page, expect, sync_playwright

FIXTRACE = Path(__file__).resolve().parent.parent / "fixtrace"
COMMITS = 50_000
HOSTILE = "WEB-1 Fix XSS </script><img src=x onerror=document.title='hit'> {{data}}"
LONG_RELEASE = "online-shop-storefront-1.26.5"
FIX = "Fix XSS vulnerability in the search page, CVE-2020-1234"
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


def last_id(scratch: Path, stream: list[str]) -> str:
    """The id that the last commit gets, for a later message to name."""
    repo = histories.write(scratch, stream)
    return subprocess.check_output(["git", "-C", repo, "rev-parse", "main"], text=True).strip()


def shop(folder: Path) -> Path:
    """A fix that is first released through its backport, and two follow-ups, of which one is declared."""

    def search(body: str) -> str:
        return f"class Search {{\n  void show(String query) {{\n    {body}\n  }}\n}}\n"

    stream = [
        histories.commit(0, "Start", "Search.java", search("out.print(query);")),
        histories.commit(1, "Add the basket", "Basket.java", "class Basket {}\n"),
        histories.commit(2, FIX, "Search.java", search("out.print(escapeHtml(query));")),
    ]
    fix = last_id(folder / "shop-so-far.git", stream)
    checked = search("if (query != null) out.print(escapeHtml(query));")
    copy = f"Escape the query\n\n(cherry picked from commit {fix})"
    stream += [
        histories.commit(3, "Fix escaping of a null query in the search page", "Search.java", checked),
        histories.commit(4, f"Cover the pager <i>too</i>\n\nFixes: {fix}", "Pager.java", "<img src=x> pager\n"),
        histories.commit(5, copy, "Search.java", search("out.print(oldEscape(query));"), branch="stable", parent=0),
        *(histories.commit(number, f"Tidy {number}", f"Part{number}.java", "part\n") for number in range(6, 60)),
        histories.tag(LONG_RELEASE, 5),
        histories.tag("online-shop-storefront-2.0.0", 59),
    ]
    return histories.write(folder / "shop.git", stream)


def blog(folder: Path) -> Path:
    """A fix that is reverted, and applied again before the release."""
    unsafe, safe = "print(post)\n", "print(post or 0)\n"
    stream = [histories.commit(0, "Start", "post.py", unsafe), histories.commit(1, "Prevent a crash", "post.py", safe)]
    fix = last_id(folder / "blog-so-far.git", stream)
    stream += [histories.commit(2, f"Print as before\n\nThis reverts commit {fix}.", "post.py", unsafe)]
    revert = last_id(folder / "blog-reverted.git", stream)
    stream += [histories.commit(3, f"Take it back\n\nThis reverts commit {revert}.", "post.py", safe)]
    return histories.write(folder / "blog.git", [*stream, histories.tag("0.3", 3)])


def scan_two(folder: Path) -> Path:
    """The page of two short histories. Only their main branches are read, so the backport has no score."""
    repos, page = [shop(folder), blog(folder)], folder / "two.html"
    subprocess.run([FIXTRACE, "scan", *repos, "--rev", "main", "--top", "1", "--out", page], check=True)
    return page


def trace(folder: Path) -> Path:
    """The page of two advisories for the shop, of which one is not about it."""
    records, page = folder / "advisories.json", folder / "trace.html"
    texts = {"CVE-2020-1234": f"XSS in the search page. {HOSTILE}", "X-2": "A use after free in zip.c."}
    records.write_text(json.dumps([{"id": name, "details": text} for name, text in texts.items()]))
    subprocess.run([FIXTRACE, "trace", records, "--repo", folder / "shop.git", "--out", page], check=True)
    return page


def fact(page: Page, name: str) -> Locator:
    return page.locator(f"dt:text-is('{name}') + dd")


def related(page: Page, title: str) -> Locator:
    return page.locator(f"h3:text-is('{title}') + ul > li")


def expect_place(page: Page, position: int) -> None:
    expect(page.locator("#rows tr").nth(position)).to_have_attribute("aria-current", "true")


def check_reading(page: Page) -> None:
    rows, details = page.locator("#rows tr"), page.locator("#details")
    expect(page.locator("#scanned")).to_contain_text("1 failed")
    expect(rows).to_have_count(200)  # what keeps it quick: only a screenful is ever in the document
    expect(details.locator("h2")).to_have_text(HOSTILE)  # the first finding is open at the start
    expect_place(page, 0)
    expect(details.locator(".ADDED.reason")).to_have_text("+<script>escapeHtml(input)</script>")
    expect(details).to_contain_text("WEB-1 Titles <b>run</b> scripts")
    expect(details.locator("a[href^='https://github.com/made-up/long/commit/']")).to_have_count(1)
    expect(page.locator("img")).to_have_count(0)
    expect(page).to_have_title("fixtrace scan")

    copy = related(page, "Backports").locator("a")
    copy_id = copy.inner_text()[:10]
    copy.click()
    expect(details).to_contain_text("A copy of")
    expect(details.locator(".ADDED")).to_have_text("+<script>escapeHtml(input)</script>")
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
    expect(page.locator("#filters #count")).to_have_text("52 of 50,000 commits")
    expect(page.locator("#count")).to_be_in_viewport()
    page.get_by_label("Disclosure").select_option("disclosed")
    expect(rows).to_have_count(1)
    page.reload()
    expect(rows).to_have_count(1)
    page.go_back()
    expect(rows).to_have_count(52)
    page.get_by_label("Kind").select_option("dependency")
    expect(rows).to_have_count(0)
    expect(page.get_by_text("No commit matches.")).to_be_visible()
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


def check_marked_backport(page: Page) -> None:
    """On a page whose first finding has a backport, and no mark."""
    rows = page.locator("#rows tr")
    click_and_mark_at_once = """link => {
        link.click();
        link.dispatchEvent(new KeyboardEvent('keydown', {key: 'y', bubbles: true}));
    }"""
    related(page, "Backports").locator("a").evaluate(click_and_mark_at_once)
    expect(rows.nth(1)).to_contain_text("backport of 1")
    page.get_by_label("Mark").select_option("fix")
    page.reload()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("backport of 1")
    page.keyboard.press("u")
    expect(page.get_by_role("button", name="Export 0 marks")).to_be_disabled()
    page.reload()
    expect(rows).to_have_count(0)


def check_first_release(page: Page) -> None:
    backport = related(page, "Backports").locator("a").inner_text()[:10]
    expect(fact(page, "First release")).to_have_text(f"{LONG_RELEASE}, through the backport {backport}")
    cell = page.locator("td.release div").first
    for width in (390, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        expect(cell).to_have_text(LONG_RELEASE)
        expect(cell).to_be_in_viewport(ratio=1)
        assert cell.evaluate("it => it.scrollWidth <= it.clientWidth"), "the name is cut off"
    fact(page, "First release").locator("a").click()
    expect(fact(page, "First release")).to_have_text(LONG_RELEASE)

    page.get_by_label("Repository").select_option("blog")
    expect(page.locator("#rows tr").first).to_contain_text("reverted")
    fact(page, "First release").filter(has_text="0.3, through its reapplication").locator("a").click()
    expect(page.locator("#details h2")).to_have_text("Take it back")


def check_related(page: Page) -> None:
    backport = related(page, "Backports")
    backport.get_by_text("Diff of 1 file").click()
    expect(backport.locator(".ADDED")).to_have_text("+    out.print(oldEscape(query));")
    declared = related(page, "Follow-ups").filter(has_text="Cover the pager <i>too</i>")
    expect(declared.locator(".quiet")).to_have_text(re.compile("^declared; "))
    declared.get_by_text("Diff of 1 file").click()
    expect(declared.locator(".ADDED")).to_have_text("+<img src=x> pager")
    expect(page.locator("img")).to_have_count(0)

    judgements = page.evaluate("opened.row.finding.followUps.map(it => it.judgement)")
    [score] = [it["score"] for it in judgements if not it["declared"]]
    guessed = related(page, "Follow-ups").filter(has_text="null query")
    expect(guessed.locator(".quiet")).to_have_text(re.compile(f"^{min(99, round(100 * score))}% sure; "))
    guessed.locator("a").click()
    expect(fact(page, "Follow-up of")).to_contain_text(FIX)
    expect(page.locator("#details .ADDED")).to_contain_text("query != null")


def check_release_menu(page: Page) -> None:
    repos, releases = page.get_by_label("Repository"), page.get_by_label("First release")
    releases.select_option("0.3")
    repos.select_option("blog")
    expect(releases.locator("option")).to_have_text(["Any first release", "(no release)", "0.3"])
    expect(releases).to_have_value("0.3")
    repos.select_option("shop")
    expect(releases.locator("option")).to_have_text(["Any first release", "online-shop-storefront-2.0.0", LONG_RELEASE])
    expect(releases).to_have_value("")
    expect(page.locator("#count")).to_have_text("59 of 63 commits")
    expect(page.locator("#details h2")).to_have_text(FIX)
    page.go_back()
    expect(releases).to_have_value("0.3")
    releases.dispatch_event("pointerdown")  # a menu that was used with the mouse hands the keys back
    releases.select_option("")
    expect(page.locator("#rows tr").first).to_be_focused()


def check_keyboard(page: Page) -> None:
    rows, keys = page.locator("#rows tr"), page.keyboard
    for title in ("Follow-ups", "Backports"):  # a link does not move the place
        related(page, title).locator("a").first.click()
        expect(page.locator("#details")).to_be_focused()
        expect_place(page, 0)
        keys.press("j")
        expect(rows.nth(1)).to_be_focused()
        keys.press("k")
        expect(page.locator("#details h2")).to_have_text(FIX)

    related(page, "Backports").locator("summary").click()
    button = page.get_by_role("button", name="No fix")
    button.press("Enter")
    expect(button).to_have_attribute("aria-pressed", "true")
    expect(button).to_be_focused()
    expect(related(page, "Backports").locator(".diff")).to_be_visible()
    keys.type("u" + 40 * "j")
    expect(rows.nth(40)).to_be_focused()
    expect(rows.nth(40)).to_be_in_viewport()
    for key in ("Tab", "Enter"):
        keys.press(key)
        expect(page.locator("#details")).to_be_focused()
        keys.press("Escape")

    keys.type("/tidy")  # its "y" marks nothing
    keys.press("Enter")
    expect(rows).to_have_count(54)
    expect(page.locator("#rows tr[aria-current=true]")).to_be_focused()
    expect(page.get_by_role("button", name="Export 0 marks")).to_be_visible()

    page.get_by_label("Mark").select_option("none")
    rows.nth(5).click()
    following = rows.nth(6).inner_text()
    keys.press("n")
    page.reload()  # which takes the open commit out of the list
    keys.press("j")
    expect(page.locator("#rows tr[aria-current=true]")).to_have_text(following, use_inner_text=True)
    page.evaluate("localStorage.clear()")


def check_two_tabs(page: Page) -> None:
    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_role("button", name="A fix").click()
    expect(other.get_by_role("button", name="A fix")).to_have_attribute("aria-pressed", "true")
    expect(other.locator("#rows .badge.fix")).to_have_count(1)
    other.get_by_role("button", name="A fix").click()
    other.keyboard.type("jn")
    for tab in (page, other):
        expect(tab.locator("#rows .badge:is(.fix, .other)")).to_have_text(["fix", "no fix"])
        expect(tab.get_by_role("button", name="Export 2 marks")).to_be_visible()
    expect_place(page, 0)
    other.evaluate("localStorage.clear()")
    other.close()
    expect(page.get_by_role("button", name="Export 0 marks")).to_be_visible()


def check_full_storage(page: Page) -> None:
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.keyboard.press("y")
    page.evaluate("dispatchEvent(new StorageEvent('storage'))")  # as when another tab marks
    expect(page.locator("#export")).to_have_text("Export 1 mark (this browser does not keep them)")


def check_marks_of_release_0_2(page: Page) -> None:
    page.evaluate("id => localStorage.setItem('fixtrace mark ' + id, 'other')", fact(page, "Commit").inner_text())
    page.reload()
    expect(page.get_by_role("button", name="No fix")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("u")


def check_trace(page: Page) -> None:
    details = page.locator("#details")
    expect(details.locator(".message").first).to_contain_text(HOSTILE)
    expect(details.locator("h2").last).to_have_text(FIX)
    expect(fact(page, "First fixed in")).to_contain_text(LONG_RELEASE)
    related(page, "Backports").get_by_text("Diff of 1 file").click()
    expect(related(page, "Backports").locator(".ADDED")).to_contain_text("oldEscape")
    page.keyboard.press("j")
    expect(details).to_contain_text("Nothing fits")
    page.get_by_label("Search").fill("zip.c")
    expect(page.locator("#count")).to_have_text("1 of 2 advisories")
    expect(page).to_have_title("fixtrace trace")


def check_results(page: Page) -> None:
    for paper in ("Nguyen-Truong", "Ji et al."):
        expect(page.locator(".verdicts h2", has_text=paper)).to_be_in_viewport()
    page.get_by_role("link", name="N = 2 works best.").click()
    expect(page.locator(":target")).to_contain_text("not confirmed")
    expect(page.locator(":target")).to_be_in_viewport()


def main(folder: Path, results: Path) -> None:
    pages = [
        file.resolve().as_uri() for file in (scan(folder), scan_two(folder), trace(folder), results / "index.html")
    ]
    long, two, traced, index = pages
    seen: list[str] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_context(offline=True, viewport={"width": 1280, "height": 800}).new_page()
        page.on("request", lambda request: seen.append(request.url))
        page.on("pageerror", lambda error: seen.append(str(error)))
        for check in (
            check_first_release,
            check_related,
            check_release_menu,
            check_keyboard,
            check_two_tabs,
            check_full_storage,
            check_marks_of_release_0_2,
            check_marked_backport,
        ):
            page.goto("about:blank")
            page.goto(two)
            check(page)
        page.goto(long)
        check_marked_backport(page)
        page.goto(long)
        check_reading(page)
        check_filters(page)
        check_marks(page, folder)
        page.goto(traced)
        check_trace(page)
        page.goto(index)
        check_results(page)
    assert set(seen) == set(pages), seen
    print("The pages work.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
