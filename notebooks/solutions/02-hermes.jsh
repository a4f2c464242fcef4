Detector bayesOn(String view) {
    return Hermes.paper().views(view).learner(Learners.weka("bayes.NaiveBayesMultinomial", ""));
}

Table missedBy(Table predictions, String system) {
    return predictions.where(predictions.stringColumn("system").isEqualTo(system)
        .and(predictions.booleanColumn("label").isTrue())
        .and(predictions.booleanColumn("predicted").isFalse()));
}
