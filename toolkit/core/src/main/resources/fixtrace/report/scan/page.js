// Keeps the page in step with its address, the marks and the keys.
let opened = null;
let shownAddress = null;
let listedFor = null;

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

function showExport() {
  const total = marked().length;
  byId("export").textContent = `Export ${count(total, "mark")}${marksAreKept ? "" : " (this browser does not keep them)"}`;
  byId("export").disabled = total === 0;
}

// Nothing is drawn anew, so the focus, the scrolling and the unfolded diffs stay as they are.
function showMarks() {
  document.querySelectorAll("[data-mark-of]").forEach(fillMarkBadge);
  for (const button of document.querySelectorAll(".marks button")) {
    button.setAttribute("aria-pressed", button.value === (markOf(opened) ?? ""));
  }
  showExport();
}

function markOpened(mark) {
  if (!opened) return;
  setMark(opened, mark);
  listNewlyMarked();
  showMarks();
}

function takeOtherTabsMarks() {
  loadMarks();
  listNewlyMarked();
  showMarks();
}

function refreshList() {
  const filters = address({ open: null, from: null });
  if (listedFor === filters) return;
  listedFor = filters;
  showFilters();
  showOrder();
  showList(filterOf(state()));
  byId("list").scrollTop = 0;
}

// Unless the address names a commit, the first of the list is open.
function refresh() {
  if (shownAddress === location.hash) return;
  shownAddress = location.hash;
  const [inList, inDetails] = ["rows", "details"].map((id) => byId(id).contains(document.activeElement));
  refreshList();
  opened = commits.get(state().get("open")) ?? found[0];
  moveTo(commits.get(state().get("from")) ?? (opened?.copyOf && !found.includes(opened) ? opened.copyOf : opened));
  showDetails(opened);
  showMarks();
  if (inList) focusList();
  if (inDetails) byId("details").focus();
}

const KEYS = new Map([
  ["j", () => openRow(neighbour(1))],
  ["k", () => openRow(opened === place ? neighbour(-1) : place)], // after a link, back to where it was followed from
  ["y", () => markOpened("fix")],
  ["n", () => markOpened("other")],
  ["u", () => markOpened("")],
  ["/", () => fields.q.select()],
  ["Escape", focusList],
]);

function actionFor({ key, target }) {
  if (key === "Enter" && target.matches("#rows tr")) return () => byId("details").focus();
  if (key === "Enter" && target === fields.q) return focusList;
  return key === "Escape" || !target.matches("input, select") ? KEYS.get(key) : undefined;
}

function onKey(event) {
  const action = actionFor(event);
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  event.preventDefault();
  refresh(); // a key may come before the browser tells of a link that was followed
  action();
}

loadMarks();
showScanned();
setUpFilters();
setUpList();
refresh();
byId("export").onclick = exportMarks;
addEventListener("hashchange", refresh);
addEventListener("keydown", onKey);
addEventListener("storage", takeOtherTabsMarks);
addEventListener("pageshow", (event) => event.persisted && takeOtherTabsMarks()); // a page that Back restores has missed them
