// The open commit.
const SIGNS = { FILE: "", HUNK: "@@ ", CONTEXT: " ", REMOVED: "-", ADDED: "+" };
const NAMED_AT_ONCE = 6;

// Everything from the repository goes through here, so it is never parsed as HTML.
function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

function addLink(parent, commit, text = `${commit.id.slice(0, 10)} ${subjectOf(commit)}`) {
  const link = add(parent, "a", text);
  link.href = address({ open: keyOf(commit.repo, commit.id) });
  return link;
}

function addNames(parent, names) {
  if (names.length <= NAMED_AT_ONCE) return parent.append(names.join(", ") || "none");
  const folded = add(parent, "details");
  add(folded, "summary", `${names.slice(0, NAMED_AT_ONCE).join(", ")} and ${names.length - NAMED_AT_ONCE} more`);
  folded.append(names.slice(NAMED_AT_ONCE).join(", "));
}

function addFacts(pane, commit) {
  const { repo, row } = commit;
  const list = add(pane, "dl");
  const fact = (name, text = "") => (add(list, "dt", name), add(list, "dd", text));
  const id = add(fact("Commit"), repo.dossier.forge ? "a" : "span", commit.id);
  if (repo.dossier.forge) Object.assign(id, { href: repo.dossier.forge + commit.id, target: "_blank", rel: "noreferrer" });
  fact("Date", `${commit.time.slice(0, 10)}, in ${repo.name}`);
  if (row) fact("Score", `${row.score.toFixed(2)}, rank ${row.rank}; ${KINDS[row.kind]}; ${row.disclosed ? "disclosed" : "undisclosed"}`);
  addNames(fact("Branches"), namesIn(repo, commit.branches, repo.dossier.branches));
  addNames(fact("Releases"), namesIn(repo, commit.releases, repo.dossier.releases).sort(compareVersions));
  if (commit.copyOf) addLink(fact("A copy of"), commit.copyOf);
  if (row?.finding?.issue) fact("Issue", `${row.finding.issue} ${row.finding.issueTitle} (${row.finding.issueHow})`);
  if (row?.unread) fact("Not read", row.unread);
}

function addList(pane, title, items, addItem) {
  if (items.length === 0) return;
  add(pane, "h3", title);
  const list = add(pane, "ul");
  items.forEach((item) => addItem(add(list, "li"), item));
}

function addReasons(pane, reasons) {
  const items = [
    ...(reasons.words.length ? [["span", `The message says ${reasons.words.map((phrase) => `“${phrase}”`).join(", ")}`]] : []),
    ...reasons.lines.map((line) => ["code", `${SIGNS[line.mark]} ${line.text.trim()}`]),
  ];
  addList(pane, "Reasons for the score", items, (item, [tag, text]) => add(item, tag, text));
}

function addRelatives(pane, repo, finding) {
  const named = (item, id) => addLink(item, commits.get(keyOf(repo, id)));
  addList(pane, "Follow-ups", finding.followUps, (item, { judgement, warning }) => {
    named(item, judgement.child);
    add(item, "div", `${judgement.declared ? "declared" : `score ${judgement.score.toFixed(2)}`}, ${judgement.gap} than ${judgement.fix.slice(0, 10)}: ${judgement.evidence}`, "quiet");
    if (warning) add(item, "div", `${warning}.`, "warning");
  });
  addList(pane, "Reverted by", finding.revertedBy, named);
  addList(pane, "Backports", finding.backports, named);
}

function addDiff(pane, finding) {
  add(pane, "h3", "Diff, with the reasons outlined");
  const diff = add(pane, "pre", "", "diff");
  for (const line of finding.excerpt) {
    const isReason = finding.reasons.lines.some((it) => it.mark === line.mark && it.path === line.path && it.number === line.number);
    add(diff, "div", SIGNS[line.mark] + line.text, line.mark + (isReason ? " reason" : "")).dataset.number = line.number || "";
  }
}

function showDetails(pane, commit) {
  pane.replaceChildren();
  if (!commit) return pane.append(document.getElementById("welcome").content.cloneNode(true));
  add(pane, "h2", subjectOf(commit));
  const buttons = add(pane, "div", "", "marks");
  for (const [value, text] of [["fix", "A fix (y)"], ["other", "No fix (n)"]]) {
    const button = add(buttons, "button", text, value);
    button.setAttribute("aria-pressed", markOf(commit) === value);
    button.onclick = () => mark(commit, markOf(commit) === value ? null : value);
  }
  addFacts(pane, commit);
  const body = commit.message.slice(subjectOf(commit).length).trim();
  if (body) add(pane, "pre", body, "message");
  const finding = commit.row?.finding;
  if (finding) addReasons(pane, finding.reasons);
  if (finding) addRelatives(pane, commit.repo, finding);
  add(pane, "h3", "Changed files");
  addNames(add(pane, "div", "", "quiet"), commit.paths);
  if (finding) addDiff(pane, finding);
  else add(pane, "p", `Only findings have their diff here. See: git show ${commit.id}`, "quiet");
}
