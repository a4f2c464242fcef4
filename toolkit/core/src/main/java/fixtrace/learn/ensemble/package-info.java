/** The ways to combine the models of several views. */
package fixtrace.learn.ensemble;
