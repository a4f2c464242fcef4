/** Linkers to compare with. */
package fixtrace.link.baseline;
