// The scan's commits, and how they are filtered and sorted.
const scan = JSON.parse(document.getElementById("data").textContent);
const KINDS = { code: "own code", dependency: "dependency", "docs-or-tests": "docs or tests" };
const NO_RELEASE = "(no release)";

const keyOf = (repo, id) => `${repo.name}@${id}`;
const subjectOf = (commit) => commit.message.split("\n", 1)[0];

// Every commit that can be opened. Only those of the list have a row.
const commits = new Map();
const listed = [];
for (const repo of scan.repositories) {
  for (const [id, details] of Object.entries(repo.dossier.commits)) commits.set(keyOf(repo, id), { id, repo, ...details });
  for (const row of repo.rows) {
    const commit = commits.get(keyOf(repo, row.id));
    commit.row = row;
    listed.push(commit);
    row.finding?.backports.forEach((id) => (commits.get(keyOf(repo, id)).copyOf = commit));
  }
}

// The names whose bits are set in one of the repository's sets.
function namesIn(repo, set, names) {
  const bytes = atob(repo.dossier.sets[set]);
  return names.filter((_, i) => bytes.charCodeAt(i >> 3) & (1 << (i & 7)));
}

// By their numbers, whatever stands before those. A candidate such as 2.0-rc1 comes before 2.0.
const natural = new Intl.Collator("en", { numeric: true }).compare;
function compareVersions(a, b) {
  const [[, numberA, restA], [, numberB, restB]] = [a, b].map((name) => name.match(/(\d+(?:[._]\d+)*)(.*)/) ?? ["", "", ""]);
  return natural(numberA.replaceAll("_", "."), numberB.replaceAll("_", ".")) || !restA - !restB || natural(a, b);
}

const releaseOf = (commit) => commit.row.release ?? NO_RELEASE;
const releases = [...new Set(listed.map(releaseOf))].sort((a, b) => (a === NO_RELEASE) - (b === NO_RELEASE) || compareVersions(a, b));
const releaseOrder = new Map(releases.map((name, i) => [name, i]));

const COLUMNS = {
  rank: (commit) => commit.row.rank,
  score: (commit) => commit.row.score,
  subject: (commit) => subjectOf(commit).toLowerCase(),
  date: (commit) => commit.time,
  release: (commit) => releaseOrder.get(releaseOf(commit)),
};

function searchable(commit) {
  const finding = commit.row.finding;
  const copies = [commit, ...(finding?.backports ?? []).map((id) => commits.get(keyOf(commit.repo, id)))];
  const named = finding ? [finding.issue, finding.issueTitle, ...finding.revertedBy, ...finding.followUps.map((it) => it.judgement.child)] : [];
  return [...copies.flatMap((copy) => [copy.id, copy.message, ...copy.paths]), ...named].join("\n").toLowerCase();
}

function matching(state) {
  const exact = {
    repo: (commit) => commit.repo.name,
    release: releaseOf,
    kind: (commit) => commit.row.kind,
    disclosure: (commit) => (commit.row.disclosed ? "disclosed" : "undisclosed"),
    mark: (commit) => markOf(commit) ?? "none",
  };
  const chosen = Object.keys(exact).filter((name) => state.has(name));
  const words = (state.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const found = listed.filter((commit) =>
    chosen.every((name) => exact[name](commit) === state.get(name)) && words.every((word) => (commit.text ??= searchable(commit)).includes(word)));
  const value = Object.hasOwn(COLUMNS, state.get("sort")) ? COLUMNS[state.get("sort")] : COLUMNS.rank;
  const sign = state.has("descending") ? -1 : 1;
  return found.map((commit) => [value(commit), commit]).sort(([a], [b]) => sign * ((a > b) - (a < b))).map(([, commit]) => commit);
}
