/** Systems that an experiment does not train: another tool's scores, and saved models. */
package fixtrace.experiment.prefitted;
