/** Ranking a query's candidates: the shortlist, leads over rivals, a listwise learner, and ranks. */
package fixtrace.rank;
