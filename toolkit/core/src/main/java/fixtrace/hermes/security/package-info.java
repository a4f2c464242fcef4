/** Our detector, and its views: what a message and a change say of security. */
package fixtrace.hermes.security;
