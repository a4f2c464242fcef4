/** Gradient-boosted trees. */
package fixtrace.learn.tree;
