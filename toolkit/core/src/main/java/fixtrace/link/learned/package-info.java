/** Our linker: a shortlist of issues, views of each, and a listwise learner that chooses. */
package fixtrace.link.learned;
