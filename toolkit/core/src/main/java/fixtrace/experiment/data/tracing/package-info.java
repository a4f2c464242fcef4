/** The dataset of tracing: advisories with their links hidden, each with a shortlist of commits. */
package fixtrace.experiment.data.tracing;
