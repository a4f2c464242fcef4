package fixtrace.learn.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import fixtrace.learn.FeatureIndex;
import fixtrace.learn.Learner;
import fixtrace.learn.Model;
import fixtrace.learn.Rows;
import fixtrace.learn.SolverLog;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A linear support vector machine, by liblinear.
 *
 * @param squared squared hinge loss in place of hinge loss
 * @param balanced weigh each class by the inverse of its size
 */
record LinearSvm(double c, boolean squared, boolean balanced, double tolerance) implements Learner {
    /** Only its log tells whether liblinear gave up, which under the hinge loss it does after 300 rounds. */
    private static final ThreadLocal<StringBuilder> LOG = ThreadLocal.withInitial(StringBuilder::new);

    static {
        OutputStream toLog = new OutputStream() {
            @Override
            public void write(int character) {
                LOG.get().append((char) character);
            }
        };
        Linear.setDebugOutput(new PrintStream(toLog, false, UTF_8));
    }

    @Override
    public Model fit(Rows rows) {
        rows.requireBothClasses();
        FeatureIndex features = new FeatureIndex(rows);
        var parameter =
                new Parameter(squared ? SolverType.L2R_L2LOSS_SVC_DUAL : SolverType.L2R_L1LOSS_SVC_DUAL, c, tolerance);
        parameter.setRandom(new Random(rows.seed()));
        if (balanced) {
            double half = rows.size() / 2.0;
            double[] classWeights = {half / rows.positives(), half / (rows.size() - rows.positives())};
            parameter.setWeights(classWeights, new int[] {1, -1});
        }
        LOG.remove();
        double[] weights = Linear.train(problem(rows, features), parameter).getFeatureWeights();
        if (!squared) {
            boolean converged = LOG.get().indexOf("reaching max number of iterations") < 0;
            rows.solverLog().add(new SolverLog.Fit(String.join("+", rows.views()), converged));
        }
        return new LinearModel(features.byView(weights), weights[features.width()]);
    }

    /** liblinear counts features from 1, and takes the bias as a last feature. */
    private static Problem problem(Rows rows, FeatureIndex features) {
        Problem problem = new Problem();
        problem.l = rows.size();
        problem.n = features.width() + 1;
        problem.bias = 1;
        problem.x = new Feature[rows.size()][];
        problem.y = new double[rows.size()];
        for (int i = 0; i < rows.size(); i++) {
            List<Feature> row = new ArrayList<>();
            features.forEach(rows.row(i), (index, value) -> row.add(new FeatureNode(index + 1, value)));
            row.add(new FeatureNode(problem.n, problem.bias));
            problem.x[i] = row.toArray(Feature[]::new);
            problem.y[i] = rows.label(i) ? 1 : -1;
        }
        return problem;
    }
}
