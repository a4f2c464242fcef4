/** Advisories as their databases publish them, and what they say of commits. */
package fixtrace.advisory;
