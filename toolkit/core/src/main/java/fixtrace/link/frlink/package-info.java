/** The paper's linker (HERMES, section III-B). */
package fixtrace.link.frlink;
