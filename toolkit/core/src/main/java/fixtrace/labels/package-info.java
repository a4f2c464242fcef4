/** From published advisories to a labels file. */
package fixtrace.labels;
