// The open commit.
const MARK_BUTTONS = { fix: "A fix (y)", other: "No fix (n)", "": "Unmarked (u)" };
const diffOf = (commit) => commit.repo.diffs[commit.id];

// The list keeps its place while the reader follows a link.
function addLink(parent, commit, text = `${shortId(commit.id)} ${subjectOf(commit)}`) {
  const from = place && place !== commit ? keyOf(place) : null;
  add(parent, "a", text).href = address({ open: keyOf(commit), from });
}

function addMarkBadge(parent, commit) {
  const badge = add(parent, "span");
  badge.dataset.markOf = commit.id;
  fillMarkBadge(badge);
}

function fillMarkBadge(badge) {
  const mark = marks.get(badge.dataset.markOf);
  badge.textContent = MARK_NAMES[mark] ?? "";
  badge.className = `badge ${mark ?? ""}`;
}

// No button is a toggle, so none can take away a mark that another tab has just made.
function addMarkButtons(pane) {
  const buttons = add(pane, "div", "", "marks");
  for (const [value, text] of Object.entries(MARK_BUTTONS)) {
    Object.assign(add(buttons, "button", text, value), { value, onclick: () => markOpened(value) });
  }
}

// A release has a change through one of its copies, or through a commit that applied it again after a revert.
function roleOf(through, finding) {
  if (through === finding) return "the finding";
  return finding.row.finding?.backports.includes(through?.id) ? "the backport" : "its reapplication";
}

function addFirstRelease(parent, commit) {
  const { id, release, releasedThrough = id } = rowFor(commit);
  add(parent, "b", release ?? "none");
  if (!release || releasedThrough === commit.id) return;
  const through = commitIn(commit.repo, releasedThrough);
  parent.append(`, through ${roleOf(through, commit.copyOf ?? commit)} `);
  if (through) addLink(parent, through, shortId(releasedThrough));
  else parent.append(shortId(releasedThrough)); // outside the scanned range
}

function addFacts(pane, commit) {
  const { repo, row } = commit;
  const list = add(pane, "dl");
  const fact = (name, text = "") => addFact(list, name, text);
  if (commit.copyOf) addLink(fact("A copy of"), commit.copyOf);
  if (commit.followUpOf) addLink(fact("Follow-up of"), commit.followUpOf);
  if (commit.revertOf) addLink(fact("Reverts"), commit.revertOf);
  addCommitId(fact("Commit"), commit.id, repo.details.forge);
  fact("Date", `${dayOf(commit)}, in ${repo.name}`);
  if (row) fact("Score", `${row.score.toFixed(2)} (not a probability), rank ${row.rank}; ${KINDS[row.kind]}; ${MENUS.disclosure(commit)}`);
  else fact("Score", "none: it is outside the scanned range");
  if (rowFor(commit)) addFirstRelease(fact("First release"), commit);
  addNames(fact("In releases"), releasesWith(commit).sort(compareVersions));
  addNames(fact("On branches"), branchesWith(commit));
  if (row?.finding?.issue) fact("Issue", `${row.finding.issue} ${row.finding.issueTitle} (${row.finding.issueHow})`);
  if (row?.unread) fact("Not read", row.unread);
}

function addReasons(pane, reasons) {
  const items = [
    ...(reasons.words.length ? [["span", `The message says ${reasons.words.map((phrase) => `“${phrase}”`).join(", ")}`]] : []),
    ...reasons.lines.map((line) => ["code", `${SIGNS[line.mark]} ${line.text.trim()}`]),
    ...(reasons.context.length ? [["span", `Around it: ${reasons.context.join("; ")}`]] : []),
  ];
  addList(pane, "Reasons for the score", items, (item, [tag, text]) => add(item, tag, text));
}

function addRelated(item, commit, remark, warning) {
  addLink(item, commit);
  addMarkBadge(item, commit);
  add(item, "div", remark, "quiet");
  if (warning) add(item, "div", `${warning}.`, "warning");
  addFoldedDiff(item, commit, diffOf(commit));
}

function addFollowUp(item, repo, { judgement, warning }) {
  addRelated(item, commitIn(repo, judgement.child), remarkOn(judgement), warning);
}

function whenAndWhere(commit) {
  const [first, ...later] = releasesWith(commit);
  return `${dayOf(commit)}; in ${first ?? "no release"}${later.length ? ` and ${later.length} more` : ""}`;
}

function addFinding(pane, repo, finding) {
  const addById = (item, id) => addRelated(item, commitIn(repo, id), whenAndWhere(commitIn(repo, id)));
  addReasons(pane, finding.reasons);
  addList(pane, "Follow-ups", finding.followUps, (item, followUp) => addFollowUp(item, repo, followUp));
  addList(pane, "Reverted by", finding.revertedBy, addById);
  addList(pane, "Backports", finding.backports, addById);
}

function showDetails(commit) {
  const pane = byId("details");
  pane.replaceChildren();
  pane.scrollTop = 0;
  if (!commit) return;
  const finding = commit.row?.finding;
  add(pane, "h2", subjectOf(commit));
  addMarkButtons(pane);
  addFacts(pane, commit);
  addBody(pane, commit);
  if (finding) addFinding(pane, commit.repo, finding);
  add(pane, "h3", "Changed files");
  addNames(add(pane, "div", "", "quiet"), commit.paths);
  add(pane, "h3", finding ? "Diff, with the reasons outlined" : "Diff");
  addDiff(pane, commit, diffOf(commit));
}
