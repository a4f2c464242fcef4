/** What the commands share. */
package fixtrace.app.option;
