// The search and the menus.
const fields = byId("filters").elements;

// Of one repository or, without a name, of all. The newest comes first.
function releasesToOffer(repoName) {
  const chosen = scan.repositories.filter((repo) => !repoName || repo.name === repoName);
  return firstReleases(chosen.flatMap((repo) => repo.rows.filter((row) => row.listed))).reverse();
}

function fillReleaseMenu(repoName) {
  if (fields.release.dataset.repo === repoName) return;
  fields.release.dataset.repo = repoName;
  fields.release.length = 1;
  for (const name of releasesToOffer(repoName)) fields.release.add(new Option(name, name));
}

function showFilters() {
  const now = state();
  fillReleaseMenu(now.get("repo") ?? "");
  for (const field of fields) {
    const value = now.get(field.name) ?? "";
    if (field.value !== value) field.value = value;
  }
}

// Drops what the new choice rules out: another repository's release, and an open commit that leaves the list.
function choose(name, value) {
  const changes = { [name]: value };
  if (name === "repo" && !releasesToOffer(value).includes(state().get("release"))) changes.release = null;
  if (!place || !filterOf(stateWith(changes))(place)) Object.assign(changes, { open: null, from: null });
  go(changes, { replace: name === "q" && state().has("q") }); // a search is one step back, not one for each letter
}

// A menu takes letters as the start of a choice. So one that was used with the mouse hands the keys back to the list.
function releaseKeysAfterClicks(menu) {
  let clicked = false;
  menu.onpointerdown = () => (clicked = true);
  menu.onkeydown = menu.onblur = () => (clicked = false);
  menu.onchange = () => clicked && focusList();
}

function setUpFilters() {
  for (const repo of scan.repositories) fields.repo.add(new Option(repo.name, repo.name));
  for (const [value, text] of Object.entries(KINDS)) fields.kind.add(new Option(text, value));
  fields.repo.hidden = scan.repositories.length < 2;
  byId("filters").querySelectorAll("select").forEach(releaseKeysAfterClicks);
  byId("filters").oninput = ({ target }) => choose(target.name, target.value);
  byId("filters").onsubmit = (event) => event.preventDefault();
}
