/** The way in for data: labelled commits, labelled pairs, known links, and issues. */
package fixtrace.experiment.data;
