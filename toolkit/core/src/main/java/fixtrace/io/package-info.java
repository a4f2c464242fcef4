/** Files: whole writes, locks, checksums, text, JSON and YAML. */
package fixtrace.io;
