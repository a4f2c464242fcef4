/** A whole system: composing its parts, changing them in code, and saving its model. */
package fixtrace.learn.system;
