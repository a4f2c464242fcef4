package fixtrace.experiment.facts;

/**
 * What a system answered, beside the label.
 *
 * @param question the name under which results pool such answers
 * @param about the id of the commit or the advisory that was asked about
 * @param given empty if the system has no answer
 */
record Answer(String question, String system, String about, String expected, String given, boolean agrees) {}
