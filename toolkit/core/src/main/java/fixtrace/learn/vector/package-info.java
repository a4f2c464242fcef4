/** Statistics of sparse vectors, and their numbering and storage. */
package fixtrace.learn.vector;
