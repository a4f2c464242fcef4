/**
 * What the commands {@code scan} and {@code supplements} list. Start at {@link fixtrace.scan.Scanner} and {@link
 * fixtrace.scan.Supplements}. Scores come from {@code hermes}, facts of Git from {@code history}, and follow-ups and issues are
 * decided in {@code supbc.decision} and {@code link.decision}.
 */
package fixtrace.scan;
