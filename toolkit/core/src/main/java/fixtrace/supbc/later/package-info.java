/** Our finder of follow-ups anywhere in the history: a shortlist of a fix's later commits, and the views that rank it. */
package fixtrace.supbc.later;
