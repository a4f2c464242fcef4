/** From an advisory to its fix: the shortlist of commits, their views, and the fitted ranker. */
package fixtrace.trace;
