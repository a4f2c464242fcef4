/** Tables, figures and pages for people, and the folder of results that holds them. */
package fixtrace.report;
