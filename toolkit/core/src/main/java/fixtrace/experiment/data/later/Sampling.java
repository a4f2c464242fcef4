package fixtrace.experiment.data.later;

/**
 * Which candidates become rows.
 *
 * @param labelsOnly just the labelled pairs, rather than each fix's whole shortlist
 * @param others for each fix, so many more bug fixes, of which no follow-up is known
 */
record Sampling(boolean labelsOnly, double others) {}
