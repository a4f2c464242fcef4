/** Linear models, and their calibration. */
package fixtrace.learn.linear;
