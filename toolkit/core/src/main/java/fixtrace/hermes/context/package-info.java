/** Our views of the history around a commit. None reads who wrote it. */
package fixtrace.hermes.context;
