/** Installs Jupyter and a Java kernel in the user's cache, and starts them. */
package fixtrace.notebook.jupyter;
