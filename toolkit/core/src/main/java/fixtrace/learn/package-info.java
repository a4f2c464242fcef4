/** What the author of a view, learner, combiner or split implements and calls, the built-in splits, and sparse vectors. */
package fixtrace.learn;
