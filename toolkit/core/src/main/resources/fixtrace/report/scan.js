"use strict";
const COLUMNS = ["rank", "score", "repo", "commit", "date", "subject", "disclosed", "first tag"];
const COMMIT = 3, DISCLOSED = 6, FINDING = 8, PAGE = 200;
const LINE_CLASS = { "+": "added", "-": "removed", "#": "file", "@": "hunk" };
const byId = (id) => document.getElementById(id);
const all = JSON.parse(byId("data").textContent);
const searchable = new Map(all.map((row) => [row, row.slice(2, FINDING).filter((cell) => typeof cell === "string").join(" ").toLowerCase()]));
let matching = [], shown = 0, sortedBy = 0, direction = 1;

// Everything from the repository goes through here, so it is never parsed as HTML.
function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

function details(finding) {
  const row = document.createElement("tr");
  row.className = "details";
  const cell = add(row, "td");
  cell.colSpan = COLUMNS.length;
  const list = add(cell, "dl");
  const facts = {
    "Commit": finding.scored.commit,
    "Message": finding.message,
    "Words": finding.reasons.words.join(", "),
    "Files": finding.reasons.files.join("\n"),
    "Issue": finding.issue && `${finding.issue} ${finding.issueTitle} (${finding.issueHow})`,
    "Supplements": finding.supplements.map((s) => `${s.child.slice(0, 10)} ${s.childSubject} (${s.evidence})`).join("\n"),
    "Reverted by": finding.revertedBy.join("\n"),
    "Backports": finding.backports.join("\n"),
    "Not read": finding.scored.unread,
  };
  for (const [name, value] of Object.entries(facts).filter(([, value]) => value)) {
    add(list, "dt", name);
    add(list, "dd", value);
  }
  const diff = add(cell, "pre");
  finding.diff.forEach((line) => add(diff, "div", line, LINE_CLASS[line[0]]));
  return row;
}

function showMore() {
  for (const data of matching.slice(shown, shown += PAGE)) {
    const row = add(byId("rows"), "tr", "", data[FINDING] ? "finding" : "");
    COLUMNS.forEach((_, i) => add(row, "td", i === COMMIT ? data[i].slice(0, 10) : i === DISCLOSED ? (data[i] ? "yes" : "") : data[i]));
    if (data[FINDING]) {
      row.tabIndex = 0;
      row.onclick = () => (row.nextSibling?.className === "details" ? row.nextSibling.remove() : row.after(details(data[FINDING])));
      row.onkeydown = (event) => event.key === "Enter" && row.click();
    }
  }
  byId("more").hidden = shown >= matching.length;
}

function refresh() {
  const words = byId("filter").value.toLowerCase().split(/\s+/), silent = byId("silent").checked;
  matching = all.filter((row) => !(silent && row[DISCLOSED]) && words.every((word) => searchable.get(row).includes(word)));
  matching.sort((a, b) => direction * ((a[sortedBy] > b[sortedBy]) - (a[sortedBy] < b[sortedBy])));
  [...byId("head").children].forEach((cell, i) => cell.setAttribute("aria-sort", i !== sortedBy ? "none" : direction > 0 ? "ascending" : "descending"));
  byId("count").textContent = `${matching.length} of ${all.length} commits`;
  byId("rows").replaceChildren();
  shown = 0;
  showMore();
}

COLUMNS.forEach((name, i) => {
  add(add(byId("head"), "th"), "button", name).onclick = () => {
    direction = sortedBy === i ? -direction : 1;
    sortedBy = i;
    refresh();
  };
});
byId("filter").oninput = byId("silent").onchange = refresh;
byId("more").onclick = showMore;
refresh();
