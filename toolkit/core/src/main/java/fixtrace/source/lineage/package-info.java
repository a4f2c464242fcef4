/** Which repositories are the same, going by their histories. */
package fixtrace.source.lineage;
