// A reader's marks. Each is stored by itself under its commit's id, so it holds in any later scan, and no tab writes over another's.
const MARK = "fixtrace mark ";
const MARK_NAMES = { fix: "fix", other: "no fix" };
const marks = new Map();
const unstored = new Map(); // the changes that the browser refused to store
let marksAreKept = true;

const markOf = (commit) => marks.get(commit.id);
const marked = () => [...commits.values()].filter(markOf);

function remember(id, mark) {
  if (mark) marks.set(id, mark);
  else marks.delete(id);
}

function loadMarks() {
  marks.clear();
  try {
    for (const [key, mark] of Object.entries(localStorage)) if (key.startsWith(MARK)) remember(key.slice(MARK.length), mark);
  } catch {
    marksAreKept = false;
  }
  for (const [id, mark] of unstored) remember(id, mark);
}

function setMark(commit, mark) {
  remember(commit.id, mark);
  try {
    if (mark) localStorage.setItem(MARK + commit.id, mark);
    else localStorage.removeItem(MARK + commit.id);
    unstored.delete(commit.id);
  } catch {
    unstored.set(commit.id, mark);
    marksAreKept = false;
  }
}

// A labels file. A location is a path from / or ~, or a URL, so no spreadsheet takes it for a formula.
function exportMarks() {
  const lines = marked().map((commit) => `"${commit.repo.location.replaceAll('"', '""')}",${commit.id},${markOf(commit) === "fix"}\n`);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["repo,commit,label\n", ...lines], { type: "text/csv" }));
  link.download = "labels.csv";
  link.click();
}
