/** Getting the source data, and tracing the bundle back to it. */
package fixtrace.experiment.data.origin;
