/** Datasets of commits: their twins, links and counts. */
package fixtrace.experiment.data.commits;
