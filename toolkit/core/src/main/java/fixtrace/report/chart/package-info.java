/** How scores are drawn, on XChart. */
package fixtrace.report.chart;
