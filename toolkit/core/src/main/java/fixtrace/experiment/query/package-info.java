/** Picking scores by words, and the tables, ranges and claims that are made of them. */
package fixtrace.experiment.query;
