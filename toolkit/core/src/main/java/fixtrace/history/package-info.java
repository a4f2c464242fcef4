/** What a repository says of a commit: its releases, copies, reverts, merges and files, and the way of its lines. Ask {@link fixtrace.history.History}. */
package fixtrace.history;
