/** Finding each commit's issue, as the command link does. */
package fixtrace.scan.issues;
