/** A system as a composition of views and learners, and the built-in learners and combiners that it is made of. */
package fixtrace.learn.system;
