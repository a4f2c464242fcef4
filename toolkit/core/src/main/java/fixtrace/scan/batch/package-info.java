/** Scans of many repositories: one at a time, each saved, and merged on disk. */
package fixtrace.scan.batch;
