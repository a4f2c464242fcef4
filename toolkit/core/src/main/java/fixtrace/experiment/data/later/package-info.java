/** Fixes with their later commits: the dataset of follow-ups. */
package fixtrace.experiment.data.later;
