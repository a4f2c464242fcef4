/** What messages and patches say: their words, the commits that they name, and diffs to show. */
package fixtrace.text;
