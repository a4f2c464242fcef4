/** Our detectors, and their views: what a message and a change say of security. */
package fixtrace.hermes.security;
