/** The command data. */
package fixtrace.app.data;
