// The page of traced advisories: their list, and the open one. The address names that by its id.
const trace = JSON.parse(byId("data").textContent);
const advisories = trace.advisories.map(({ traced, commits }) => ({ ...traced, commits }));
const commitOf = (advisory, id) => ({ id, ...advisory.commits[id] });
const addressOf = (advisory) => `#${encodeURIComponent(advisory.id)}`;
const listed = () => advisories.filter((advisory) => !advisory.row.hidden);
const openAdvisory = () => advisories.find((advisory) => addressOf(advisory) === location.hash) ?? advisories[0];

function addBadges(parent, advisory) {
  add(parent, "span", advisory.verdict.split(":")[0], advisory.answers[0]?.sure ? "badge fix" : "badge");
  if (advisory.disagreements.length) add(parent, "span", "disagrees with Git", "badge warning");
}

function addRow(advisory) {
  const [best] = advisory.answers;
  const row = (advisory.row = add(byId("rows"), "tr"));
  add(add(row, "td"), "a", advisory.id).href = addressOf(advisory);
  add(row, "td", best?.score.toFixed(2));
  const cell = add(row, "td", "", "subject");
  add(cell, "span", `${advisory.repo} `, "quiet");
  if (advisory.fix) cell.append(subjectOf(commitOf(advisory, best.commit)).slice(0, 200));
  addBadges(cell, advisory);
  row.onclick = () => (location.hash = addressOf(advisory));
}

function addRelated(item, advisory, id, remark, warning) {
  const commit = commitOf(advisory, id);
  addCommitId(item, id, advisory.forge, shortId(id));
  item.append(` ${subjectOf(commit)}`);
  add(item, "div", remark ?? dayOf(commit), "quiet");
  if (warning) add(item, "div", `${warning}.`, "warning");
  addFoldedDiff(item, commit, commit.diff);
}

function addBest(pane, advisory) {
  const { answers: [best], fix } = advisory;
  const commit = commitOf(advisory, best.commit);
  add(pane, "h2", subjectOf(commit));
  const facts = add(pane, "dl");
  addCommitId(addFact(facts, "Commit"), commit.id, advisory.forge);
  addFact(facts, "Date", dayOf(commit));
  addFact(facts, "Score", best.score.toFixed(2));
  addNames(addFact(facts, "First fixed in"), fix.fixedReleases);
  addBody(pane, commit);
  addList(pane, "Evidence", best.evidence, (item, sentence) => item.append(sentence));
  addList(pane, "Follow-ups", fix.followUps, (item, { judgement, warning }) => addRelated(item, advisory, judgement.child, remarkOn(judgement), warning));
  addList(pane, "Reverted by", fix.revertedBy, (item, id) => addRelated(item, advisory, id));
  addList(pane, "Backports", fix.backports, (item, id) => addRelated(item, advisory, id));
  add(pane, "h3", "Diff");
  addDiff(pane, commit, commit.diff);
}

function showAdvisory() {
  const advisory = openAdvisory();
  const pane = byId("details");
  pane.replaceChildren();
  pane.scrollTop = 0;
  for (const other of advisories) other.row.setAttribute("aria-current", other === advisory);
  advisory.row.firstChild.scrollIntoView({ block: "nearest" });
  addBadges(add(pane, "h2", `${advisory.id} in ${advisory.repo}`), advisory);
  add(pane, "pre", advisory.text, "message");
  addList(pane, "The record disagrees with Git", advisory.disagreements, (item, text) => add(item, "span", text, "warning"));
  if (advisory.fix) addBest(pane, advisory);
  else add(pane, "p", "Nothing fits: the fix may not be in this repository.");
  addList(pane, advisory.fix ? "Other candidates" : "The nearest commits", advisory.answers.slice(advisory.fix ? 1 : 0), (item, answer) =>
    addRelated(item, advisory, answer.commit, [answer.score.toFixed(2), ...answer.evidence].join("; ")),
  );
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const advisory of advisories) {
    const text = `${advisory.row.textContent} ${advisory.text}`.toLowerCase();
    advisory.row.hidden = !words.every((word) => text.includes(word));
  }
  byId("count").textContent = `${listed().length.toLocaleString("en")} of ${count(advisories.length, "advisory", "advisories")}`;
}

function showSummary() {
  const [summary, list] = byId("scanned").children;
  const sure = advisories.filter((advisory) => advisory.answers[0]?.sure).length;
  summary.append(`${count(advisories.length, "advisory", "advisories")}, ${sure.toLocaleString("en")} with a sure answer.`);
  if (trace.leftOut.length) add(summary, "span", ` ${trace.leftOut.length} left out.`, "failed");
  for (const reason of trace.leftOut) add(list, "li", reason, "failed");
  for (const remark of trace.remarks) add(list, "li", remark);
}

function onKey({ key, target, ctrlKey, metaKey, altKey }) {
  const step = { j: 1, k: -1 }[key];
  if (!step || ctrlKey || metaKey || altKey || target.matches("input")) return;
  const next = listed()[listed().indexOf(openAdvisory()) + step];
  if (next) location.hash = addressOf(next);
}

advisories.forEach(addRow);
showSummary();
filter();
showAdvisory();
byId("search").oninput = filter;
document.forms[0].onsubmit = (event) => event.preventDefault();
addEventListener("hashchange", showAdvisory);
addEventListener("keydown", onKey);
