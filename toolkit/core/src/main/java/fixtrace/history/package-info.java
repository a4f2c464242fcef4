/** What the rest of a history says of a commit: its copies, reverts, merges and releases. */
package fixtrace.history;
