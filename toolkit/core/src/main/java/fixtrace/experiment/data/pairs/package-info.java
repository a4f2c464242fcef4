/** Datasets of pairs of commits: labelled pairs with the pull requests to train on, and fixes with their shortlists. */
package fixtrace.experiment.data.pairs;
