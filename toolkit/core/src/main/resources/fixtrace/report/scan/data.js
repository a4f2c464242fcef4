// The scan's commits, and how they are filtered and sorted.
const scan = JSON.parse(document.getElementById("data").textContent);
const KINDS = { code: "own code", dependency: "dependency", "docs-or-tests": "docs or tests" };
const NO_RELEASE = "(no release)";

// Every commit that can be opened, by its key. One that a finding names has no row if it lies outside the scanned range.
const commits = new Map();
const keyOf = (commit) => `${commit.repo.name}@${commit.id}`;
const commitIn = (repo, id) => commits.get(keyOf({ repo, id }));

function readCommits(repo) {
  for (const [id, details] of Object.entries(repo.details.commits)) commits.set(keyOf({ repo, id }), { id, repo, ...details });
  for (const row of repo.rows) commitIn(repo, row.id).row = row;
  for (const row of repo.rows) if (row.finding) linkBackTo(commitIn(repo, row.id));
}

// Tells a finding's backports, follow-ups and reverts whose they are. Of several findings, the best counts.
function linkBackTo(commit) {
  const { repo, row: { finding } } = commit;
  for (const id of finding.backports) commitIn(repo, id).copyOf ??= commit;
  for (const { judgement } of finding.followUps) commitIn(repo, judgement.child).followUpOf ??= commit;
  for (const id of finding.revertedBy) commitIn(repo, id).revertOf ??= commit;
}

scan.repositories.forEach(readCommits);

const findingOf = (commit) => commit.copyOf ?? commit.followUpOf ?? commit.revertOf;
const isListed = (commit) => Boolean(commit.row?.listed || markOf(commit));

// A backport shares its first release and its disclosure with its finding.
const rowFor = (commit) => commit.row ?? commit.copyOf?.row;
const releaseOf = (commit) => rowFor(commit) && (rowFor(commit).release ?? NO_RELEASE);

// A backport stands just below its finding, and so does a commit that was not scanned.
const hasOwnRank = (commit) => commit.row && (commit.row.listed || !commit.copyOf);
const rankOf = (commit) => (hasOwnRank(commit) ? commit.row.rank : findingOf(commit).row.rank + 0.5);

// The names whose bits are set in one of the repository's sets.
function namesIn(repo, set, names) {
  const bytes = atob(repo.details.sets[set]);
  return names.filter((_, i) => bytes.charCodeAt(i >> 3) & (1 << (i & 7)));
}

const branchesWith = ({ repo, branches }) => namesIn(repo, branches, repo.details.branches);
const releasesWith = ({ repo, releases }) => namesIn(repo, releases, repo.details.releases); // final ones first

// By their numbers, whatever stands before those. A candidate such as 2.0-rc1 comes before 2.0.
const natural = new Intl.Collator("en", { numeric: true }).compare;
function compareVersions(a, b) {
  const [[, numberA, restA], [, numberB, restB]] = [a, b].map((name) => name.match(/(\d+(?:[._]\d+)*)(.*)/) ?? ["", "", ""]);
  return natural(numberA.replaceAll("_", "."), numberB.replaceAll("_", ".")) || !restA - !restB || natural(a, b);
}

// Those of some rows, each once, the oldest first.
function firstReleases(rows) {
  const names = new Set(rows.map((row) => row.release ?? NO_RELEASE));
  return [...names].sort((a, b) => (a === NO_RELEASE) - (b === NO_RELEASE) || compareVersions(a, b));
}

const releaseOrder = new Map(firstReleases(scan.repositories.flatMap((repo) => repo.rows)).map((name, i) => [name, i]));

// What each column is sorted by.
const COLUMNS = {
  rank: rankOf,
  score: (commit) => commit.row?.score ?? -Infinity,
  subject: (commit) => subjectOf(commit).toLowerCase(),
  date: (commit) => commit.time,
  release: (commit) => releaseOrder.get(releaseOf(commit)) ?? Infinity,
};

// What each menu's choice is compared with.
const MENUS = {
  repo: (commit) => commit.repo.name,
  release: releaseOf,
  kind: (commit) => rowFor(commit)?.kind,
  disclosure: (commit) => rowFor(commit) && (rowFor(commit).disclosed ? "disclosed" : "undisclosed"),
  mark: (commit) => markOf(commit) ?? "none",
};

function searchable(commit) {
  const finding = commit.row?.finding;
  const copies = [commit, ...(finding?.backports ?? []).map((id) => commitIn(commit.repo, id))];
  const named = finding ? [finding.issue, finding.issueTitle, ...finding.revertedBy, ...finding.followUps.map((it) => it.judgement.child)] : [];
  return [...copies.flatMap((copy) => [copy.id, copy.message, ...copy.paths]), ...named].join("\n").toLowerCase();
}

// A test of whether a commit belongs in the list.
function filterOf(state) {
  const chosen = Object.entries(MENUS).filter(([name]) => state.has(name));
  const words = (state.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  return (commit) =>
    isListed(commit) &&
    chosen.every(([name, valueOf]) => valueOf(commit) === state.get(name)) &&
    words.every((word) => (commit.text ??= searchable(commit)).includes(word));
}

const sortColumnOf = (state) => (Object.hasOwn(COLUMNS, state.get("sort")) ? state.get("sort") : "rank");

// Ties stay in the order of rank.
function sorted(some, state) {
  const valueOf = COLUMNS[sortColumnOf(state)];
  const sign = state.has("descending") ? -1 : 1;
  const entries = some.map((commit) => ({ commit, value: valueOf(commit), rank: rankOf(commit) }));
  entries.sort((a, b) => sign * ((a.value > b.value) - (a.value < b.value)) || a.rank - b.rank);
  return entries.map((entry) => entry.commit);
}
