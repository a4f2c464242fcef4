/** Our finder for direct children, and its views: whether two commits work on the same defect. */
package fixtrace.supbc.samedefect;
