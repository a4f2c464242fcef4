// The pieces of which the pages of scan and trace are made.
const SIGNS = { FILE: "", HUNK: "@@ ", CONTEXT: " ", REMOVED: "-", ADDED: "+" };
const NAMED_AT_ONCE = 6;
const byId = (id) => document.getElementById(id);
const count = (number, noun, plural = `${noun}s`) => `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
const shortId = (id) => id.slice(0, 10);
const dayOf = (commit) => commit.time.slice(0, 10);
const subjectOf = (commit) => commit.message.split("\n", 1)[0];
const remarkOn = (judgement) => `${judgement.howSure}; ${judgement.gap} than ${shortId(judgement.fix)}: ${judgement.evidence}`;

// Everything from the repository goes through here or into append(), so it is never parsed as HTML.
function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

function addNames(parent, names) {
  if (names.length <= NAMED_AT_ONCE) return parent.append(names.join(", ") || "none");
  const folded = add(parent, "details");
  add(folded, "summary", `${names.slice(0, NAMED_AT_ONCE).join(", ")} and ${names.length - NAMED_AT_ONCE} more`);
  folded.append(names.slice(NAMED_AT_ONCE).join(", "));
}

function addCommitId(parent, id, forge, text = id) {
  if (!forge) return parent.append(text);
  Object.assign(add(parent, "a", text), { href: forge + id, target: "_blank", rel: "noreferrer" });
}

function addFact(list, name, text = "") {
  add(list, "dt", name);
  return add(list, "dd", text);
}

function addBody(pane, commit) {
  const body = commit.message.slice(subjectOf(commit).length).trim();
  if (body) add(pane, "pre", body, "message");
}

function addList(pane, title, items, addItem) {
  if (items.length === 0) return;
  add(pane, "h3", title);
  const list = add(pane, "ul");
  items.forEach((item) => addItem(add(list, "li"), item));
}

function addDiff(parent, commit, lines) {
  if (!lines) return add(parent, "p", `The page does not hold this diff. See: git show ${commit.id}`, "quiet");
  const diff = add(parent, "pre", "", "diff");
  for (const [mark, number, text, isReason] of lines) {
    add(diff, "div", SIGNS[mark] + text, isReason ? `${mark} reason` : mark).dataset.number = number || "";
  }
}

// It is drawn when first unfolded, since a finding may have dozens of backports.
function addFoldedDiff(parent, commit, lines) {
  const folded = add(parent, "details");
  add(folded, "summary", `Diff of ${count(commit.paths.length, "file")}`);
  folded.addEventListener("toggle", () => addDiff(folded, commit, lines), { once: true });
}
