/** Measures what a history says of a fix, such as its first release, against what advisories say. */
package fixtrace.experiment.facts;
