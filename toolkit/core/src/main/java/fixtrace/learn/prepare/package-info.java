/** Learners that change their rows before another learner sees them. */
package fixtrace.learn.prepare;
