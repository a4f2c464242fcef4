/** The built-in splits, and the search for near copies. */
package fixtrace.learn.split;
