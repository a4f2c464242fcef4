// The list and its filters. All their state is in the address, so Back, reload and links need no more.
const ROWS_AT_ONCE = 200;
const MOST_ROWS_FOR_A_LINK = 5000; // to reach a commit further down, the page would freeze
const byId = (id) => document.getElementById(id);
const state = () => new URLSearchParams(location.hash.slice(1));
const count = (number, noun, plural = `${noun}s`) => `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
let found = [];
let foundFor = null;
let shown = 0;

function address(changes) {
  const next = state();
  for (const [name, value] of Object.entries(changes)) value ? next.set(name, value) : next.delete(name);
  return `#${next}`;
}

function showScanned() {
  const failures = Object.entries(scan.failures);
  const summary = byId("scanned").firstChild;
  const [first] = scan.repositories;
  summary.append(scan.repositories.length === 1 ? `${first.name}: ${first.account}.` : `${count(scan.repositories.length, "repository", "repositories")} scanned.`);
  if (scan.selection) summary.append(` Only ${scan.selection} are listed.`);
  if (failures.length) add(summary, "span", ` ${failures.length} failed.`, "failed");
  const list = byId("scanned").lastChild;
  for (const [location, reason] of failures) add(list, "li", `${location}: ${reason}`, "failed");
  for (const repo of scan.repositories) add(list, "li", `${repo.name} (${repo.location}): ${repo.account}. ${repo.remarks.join(" ")}`);
}

function fillRow(row, commit) {
  const { rank, score, kind, disclosed, release, finding } = commit.row;
  row.replaceChildren();
  add(row, "td", rank);
  add(row, "td", score.toFixed(2));
  const subject = add(row, "td", "", "subject");
  if (scan.repositories.length > 1) add(subject, "span", `${commit.repo.name} `, "quiet");
  add(subject, finding ? "b" : "span", subjectOf(commit).slice(0, 200));
  if (kind !== "code") add(subject, "span", KINDS[kind], "badge");
  if (disclosed) add(subject, "span", "disclosed", "badge");
  if (finding?.followUps.some((it) => it.warning)) add(subject, "span", "incomplete in a release", "badge warning");
  if (markOf(commit)) add(subject, "span", MARK_NAMES[markOf(commit)], `badge ${markOf(commit)}`);
  add(row, "td", commit.time.slice(0, 10));
  add(row, "td", release ?? "", "release");
}

function showRows(upTo) {
  for (; shown < Math.min(upTo, found.length); shown++) {
    const commit = found[shown];
    const row = add(byId("rows"), "tr");
    fillRow(row, commit);
    row.tabIndex = 0;
    row.onclick = () => openCommit(commit);
    row.onkeydown = (event) => event.key === "Enter" && openCommit(commit);
  }
  byId("more").hidden = shown >= found.length;
}

function openCommit(commit) {
  if (commit) location.hash = address({ open: keyOf(commit.repo, commit.id) });
}

function showExport() {
  const total = marked().length;
  byId("export").textContent = `Export ${count(total, "mark")}${marksAreKept ? "" : " (this browser does not keep them)"}`;
  byId("export").disabled = total === 0;
}

// A marked row stays in the list until the filters change, so that the reader keeps their place.
function mark(commit, value) {
  setMark(commit, value);
  const row = byId("rows").children[found.indexOf(commit)];
  if (row) fillRow(row, commit);
  showDetails(byId("details"), commit);
  showExport();
}

function refresh() {
  const now = state();
  for (const field of byId("filters").querySelectorAll("[name]")) {
    if (field.value !== (now.get(field.name) ?? "")) field.value = now.get(field.name) ?? "";
  }
  if (foundFor !== address({ open: null })) {
    foundFor = address({ open: null });
    found = matching(now);
    shown = 0;
    byId("rows").replaceChildren();
    byId("list").scrollTop = 0;
    showRows(ROWS_AT_ONCE);
    byId("count").textContent = `${found.length.toLocaleString("en")} of ${count(listed.length, "commit")}`;
    const direction = now.has("descending") ? "descending" : "ascending";
    for (const cell of byId("head").children) cell.setAttribute("aria-sort", cell.textContent === (now.get("sort") ?? "rank") ? direction : "none");
  }
  const commit = commits.get(now.get("open"));
  const position = found.indexOf(commit);
  if (position >= shown && position < shown + MOST_ROWS_FOR_A_LINK) showRows(position + ROWS_AT_ONCE);
  [...byId("rows").children].forEach((row, i) => row.setAttribute("aria-current", i === position));
  byId("rows").children[position]?.firstChild.scrollIntoView({ block: "nearest" });
  showDetails(byId("details"), commit);
  byId("details").scrollTop = 0;
  showExport();
}

function setUpFilters() {
  const { q, repo, release, kind } = byId("filters").elements;
  scan.repositories.forEach((it) => repo.add(new Option(it.name, it.name)));
  releases.toReversed().forEach((name) => release.add(new Option(name, name)));
  Object.entries(KINDS).forEach(([value, text]) => kind.add(new Option(text, value)));
  byId("filters").onsubmit = (event) => event.preventDefault();
  byId("filters").oninput = ({ target }) => {
    const next = address({ [target.name]: target.value });
    // A search is one step back, not one for each letter.
    if (target === q && state().has("q")) location.replace(next);
    else location.hash = next;
  };
  for (const name of Object.keys(COLUMNS)) {
    add(add(byId("head"), "th"), "button", name).onclick = () => {
      const turn = (state().get("sort") ?? "rank") === name && !state().has("descending");
      location.hash = address({ sort: name, descending: turn && "yes" });
    };
  }
}

function onKey(event) {
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const commit = commits.get(state().get("open"));
  const step = { j: 1, k: -1 }[event.key];
  const value = { y: "fix", n: "other", u: null }[event.key];
  if (step) openCommit(found[Math.max(0, found.indexOf(commit) + step)]);
  if (commit && value !== undefined) mark(commit, value);
}

loadMarks();
showScanned();
setUpFilters();
byId("more").onclick = () => showRows(shown + ROWS_AT_ONCE);
byId("export").onclick = exportMarks;
addEventListener("hashchange", refresh);
addEventListener("keydown", onKey);
addEventListener("storage", () => (loadMarks(), showExport()));
refresh();
