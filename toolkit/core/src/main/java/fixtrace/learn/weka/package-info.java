/** Weka's classifiers and formats. */
package fixtrace.learn.weka;
