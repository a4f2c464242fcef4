/** Makes files of labels: fixes from published advisories, and follow-ups from what messages declare. */
package fixtrace.labels;
