/** Decides which later commits {@code scan} and {@code supplements} report as follow-ups, given a finder's scores. */
package fixtrace.supbc.decision;
