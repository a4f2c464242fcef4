package fixtrace.learn;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A linear support vector machine, with liblinear's weights.
 *
 * @param squared squared hinge loss in place of hinge loss
 * @param balanced weigh each class by the inverse of its size
 * @param maxRounds where the solver for the hinge loss gives up. That for the squared loss goes on by Newton's method.
 */
public record LinearSvm(double c, boolean squared, boolean balanced, double tolerance, int maxRounds)
        implements Learner {
    static {
        Linear.disableDebugOutput();
    }

    @Override
    public Model fit(Rows rows) {
        rows.requireBothClasses();
        return squared ? byLiblinear(rows) : byHingeSolver(rows);
    }

    LinearModel byHingeSolver(Rows rows) {
        Design design = new Design(rows.views());
        double[] classWeights = classWeights(rows);
        int terms = rows.views().stream()
                .flatMap(view -> rows.vectors(view).stream())
                .mapToInt(SparseVector::size)
                .sum();
        HingeSolver solver = new HingeSolver(rows.size(), terms + rows.size());
        for (int i = 0; i < rows.size(); i++) {
            design.number(rows.row(i), (index, value) -> solver.add(index + 1, value));
            solver.add(0, 1); // the bias
            solver.endRow(rows.label(i), c * classWeights[rows.label(i) ? 0 : 1]);
        }
        HingeSolver.Solution solution = solver.solve(design.width() + 1, tolerance, maxRounds, rows.seed());
        rows.solverLog().add(new SolverLog.Fit(String.join("+", rows.views()), solution.converged()));
        double[] weights = solution.weights();
        return design.linear(index -> weights[index + 1], weights[0]);
    }

    LinearModel byLiblinear(Rows rows) {
        Design design = new Design(rows);
        Problem problem = new Problem();
        problem.l = rows.size();
        problem.n = design.width() + 1;
        problem.bias = 1;
        problem.x = new Feature[rows.size()][];
        problem.y = new double[rows.size()];
        List<Feature> features = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            features.clear();
            design.forEach(rows.row(i), (index, value) -> features.add(new FeatureNode(index + 1, value)));
            features.add(new FeatureNode(problem.n, problem.bias));
            problem.x[i] = features.toArray(Feature[]::new);
            problem.y[i] = rows.label(i) ? 1 : -1;
        }
        var parameter =
                new Parameter(squared ? SolverType.L2R_L2LOSS_SVC_DUAL : SolverType.L2R_L1LOSS_SVC_DUAL, c, tolerance);
        parameter.setRandom(new Random(rows.seed()));
        parameter.setWeights(classWeights(rows), new int[] {1, -1});
        double[] weights =
                Linear.train(problem, parameter).getFeatureWeights(); // of the labels 1 and -1, it puts 1 first
        return design.linear(index -> weights[index], weights[design.width()]);
    }

    /** Of the positives, and of the negatives. */
    private double[] classWeights(Rows rows) {
        double half = rows.size() / 2.0;
        return balanced
                ? new double[] {half / rows.positives(), half / (rows.size() - rows.positives())}
                : new double[] {1, 1};
    }
}
