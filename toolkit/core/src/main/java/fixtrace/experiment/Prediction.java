package fixtrace.experiment;

/**
 * What a classifier said of a row.
 *
 * @param twinTrainedOn a twin of the row was among the fold's training rows
 */
public record Prediction(double score, boolean predicted, boolean twinTrainedOn) {}
