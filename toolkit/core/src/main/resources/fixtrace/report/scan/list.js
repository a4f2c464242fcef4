// The list, and the reader's place in it.
const ROWS_AT_ONCE = 200;
const MOST_ROWS_FOR_A_LINK = 5000; // to reach a commit further down, the page would freeze
let found = []; // the commits that pass the filters, in order. Only the first have their rows drawn.
let place = null; // the one from which j and k go on

const drawnRows = () => byId("rows").children;
const rowAtPlace = () => drawnRows()[found.indexOf(place)];

function addSubject(cell, commit) {
  const { kind = "code", disclosed, reverted, finding, listed } = commit.row ?? {};
  if (scan.repositories.length > 1) add(cell, "span", `${commit.repo.name} `, "quiet");
  add(cell, finding ? "b" : "span", subjectOf(commit).slice(0, 200));
  if (commit.copyOf && !listed) add(cell, "span", `backport of ${commit.copyOf.row.rank}`, "badge");
  if (kind !== "code") add(cell, "span", KINDS[kind], "badge");
  if (disclosed) add(cell, "span", "disclosed", "badge");
  if (reverted) add(cell, "span", "reverted", "badge warning");
  if (finding?.followUps.some((it) => it.warning)) add(cell, "span", "incomplete in a release", "badge warning");
  addMarkBadge(cell, commit);
}

function addRow(commit) {
  const row = add(byId("rows"), "tr");
  add(row, "td", hasOwnRank(commit) ? commit.row.rank : "");
  add(row, "td", commit.row?.score.toFixed(2));
  addSubject(add(row, "td", "", "subject"), commit);
  add(row, "td", dayOf(commit));
  add(add(row, "td", "", "release"), "div", rowFor(commit)?.release);
  row.tabIndex = -1;
  row.onclick = () => openRow(commit);
}

function drawRows(upTo) {
  found.slice(drawnRows().length, upTo).forEach(addRow);
  byId("more").hidden = drawnRows().length >= found.length;
}

function showList(belongs, rows = ROWS_AT_ONCE) {
  const all = [...commits.values()];
  found = sorted(all.filter(belongs), state());
  byId("rows").replaceChildren();
  drawRows(rows);
  const total = all.filter((commit) => isListed(commit) || belongs(commit)).length;
  byId("count").textContent = `${found.length.toLocaleString("en")} of ${count(total, "commit")}`;
  byId("nothing").hidden = found.length > 0;
}

// Adds the commits that a new mark lets in. None goes before the filters change, so that the reader keeps their place.
function listNewlyMarked() {
  const belongs = filterOf(state());
  const present = new Set(found);
  if (marked().every((commit) => present.has(commit) || !belongs(commit))) return;
  const hadFocus = byId("rows").contains(document.activeElement);
  const { scrollTop } = byId("list");
  showList((commit) => present.has(commit) || belongs(commit), drawnRows().length + ROWS_AT_ONCE);
  byId("list").scrollTop = scrollTop;
  highlightPlace();
  if (hadFocus) focusList();
}

// Tab stops at this row alone, and so gets past the list in one step.
function highlightPlace() {
  const current = rowAtPlace();
  for (const row of drawnRows()) {
    row.setAttribute("aria-current", row === current);
    row.tabIndex = row === (current ?? drawnRows()[0]) ? 0 : -1;
  }
}

function moveTo(commit) {
  place = commit;
  const position = found.indexOf(place);
  const undrawn = position + 1 - drawnRows().length;
  if (undrawn > 0 && undrawn <= MOST_ROWS_FOR_A_LINK) drawRows(position + ROWS_AT_ONCE);
  highlightPlace();
  rowAtPlace()?.firstChild.scrollIntoView({ block: "nearest" });
}

function focusList() {
  (rowAtPlace() ?? drawnRows()[0])?.focus({ preventScroll: true });
}

function openRow(commit) {
  if (commit) go({ open: keyOf(commit), from: null });
  focusList();
}

// The commit after or before the place. A place that the filters leave out, as after a reload, counts where it would stand.
function neighbour(step) {
  const order = !place || found.includes(place) ? found : sorted([...found, place], state());
  return order[order.indexOf(place) + step];
}

function showOrder() {
  const direction = state().has("descending") ? "descending" : "ascending";
  for (const cell of byId("head").children) {
    cell.setAttribute("aria-sort", cell.textContent === sortColumnOf(state()) ? direction : "none");
  }
}

function sortBy(column) {
  const turn = sortColumnOf(state()) === column && !state().has("descending");
  go({ sort: column, descending: turn && "yes" });
}

function drawMoreRows() {
  const firstNew = drawnRows().length;
  drawRows(firstNew + ROWS_AT_ONCE);
  openRow(found[firstNew]);
}

function setUpList() {
  for (const column of Object.keys(COLUMNS)) add(add(byId("head"), "th"), "button", column).onclick = () => sortBy(column);
  byId("more").onclick = drawMoreRows;
}
