/** Inverted indexes over issues. */
package fixtrace.link.index;
