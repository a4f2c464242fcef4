// A reader's marks. Each is kept under its commit's id, so it holds in any later scan too.
const MARK = "fixtrace mark ";
const MARK_NAMES = { fix: "fix", other: "no fix" };
const marks = new Map();
let marksAreKept = true;

function loadMarks() {
  marks.clear();
  try {
    for (const [key, mark] of Object.entries(localStorage)) if (key.startsWith(MARK)) marks.set(key.slice(MARK.length), mark);
  } catch {
    marksAreKept = false;
  }
}

const markOf = (commit) => marks.get(commit.id);
const marked = () => [...commits.values()].filter(markOf);

function setMark(commit, mark) {
  if (mark) marks.set(commit.id, mark);
  else marks.delete(commit.id);
  try {
    if (mark) localStorage.setItem(MARK + commit.id, mark);
    else localStorage.removeItem(MARK + commit.id);
  } catch {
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
