package fixtrace.supbc.later;

import com.google.common.collect.ImmutableMultiset;
import fixtrace.model.Revision;

/**
 * The query of a shortlist of follow-ups.
 *
 * @param written how many lines it wrote
 * @param window how many later commits were looked at
 * @param changes each of its files, as often as those commits change it
 */
record Fix(Revision commit, CommitTerms terms, int written, int window, ImmutableMultiset<String> changes) {}
