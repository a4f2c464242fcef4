/** Checks for the authors of plug-ins to call from their tests. */
package fixtrace.kit;
