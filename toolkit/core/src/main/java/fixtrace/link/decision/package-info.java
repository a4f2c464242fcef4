/** Decides which issue {@code link} and {@code scan} report for a commit, given a linker's ranking. */
package fixtrace.link.decision;
