/** What a running notebook has: help, the looks of values, progress, Stop, and the checks of exercises. */
package fixtrace.notebook;
