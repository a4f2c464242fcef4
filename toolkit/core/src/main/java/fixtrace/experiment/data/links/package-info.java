/** Link sets, and the training and running of linkers on them. */
package fixtrace.experiment.data.links;
