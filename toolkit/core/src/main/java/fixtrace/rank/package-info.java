/** Ranking a query's candidates: the shortlist, leads over rivals, a listwise learner, and rank measures. */
package fixtrace.rank;
