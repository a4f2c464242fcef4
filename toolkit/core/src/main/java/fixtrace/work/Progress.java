package fixtrace.work;

/** Told how far a long job has come. */
public interface Progress {
    Progress SILENT = (job, steps) -> new Bar() {};

    Bar start(String job, int steps);

    /** Something that the user should know before the work goes on. */
    default void warn(String warning) {}

    /** One job's progress. Several threads may step it at once. */
    interface Bar extends AutoCloseable {
        default void step() {}

        @Override
        default void close() {}
    }
}
