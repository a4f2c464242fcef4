/** The tasks, and the one way in which they all measure and compare their systems. */
package fixtrace.experiment.task;
