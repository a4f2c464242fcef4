hermes:
  about: "HERMES: message, patch and issue SVMs under a logistic stack."
  views: [message, patch, issue]
  learner: {use: svm, c: 0.5}
  combiner: stack
  min-documents: {issue: 5}

sabetta:
  about: "Sabetta and Bezzi: a message SVM or a patch SVM."
  views: [message, patch]
  learner: {use: svm, c: 0.5}
  combiner: or
  min-documents: {issue: 5}  # for the variant that adds the issues
