/** What the author of a view, learner, combiner or split implements and calls. */
package fixtrace.learn;
