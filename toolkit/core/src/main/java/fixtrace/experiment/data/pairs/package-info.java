/** Datasets of pairs, and the pull requests that finders train on. */
package fixtrace.experiment.data.pairs;
