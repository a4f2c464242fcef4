// All that the page shows is in its address, so Back, reload and links need no more. Beside the filters and the order, it has
// "open", the open commit, and "from", the row at which the reader left the list to follow a link.
const state = () => new URLSearchParams(location.hash.slice(1));

// The present state with some changes. An empty value takes its name out.
function stateWith(changes) {
  const next = state();
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

const address = (changes) => `#${stateWith(changes)}`;

// It shows the new state at once, since the next key may come before the browser tells of the change.
function go(changes, { replace = false } = {}) {
  if (replace) location.replace(address(changes));
  else location.hash = address(changes);
  refresh();
}
