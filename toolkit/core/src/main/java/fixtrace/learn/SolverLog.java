package fixtrace.learn;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import fixtrace.io.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** How often a solver ran, and how often it stopped at its limit rather than at its tolerance. Threads may share it. */
public final class SolverLog {
    private final Multiset<Fit> fits = ConcurrentHashMultiset.create();

    /** One run of a solver, on some views joined by {@code +}. */
    public record Fit(String views, boolean converged) {}

    public void add(Fit fit) {
        fits.add(fit);
    }

    public List<Fit> fits() {
        return List.copyOf(fits);
    }

    /** What a reader must know; nothing if every fit converged. */
    public Optional<String> note() {
        Map<String, String> unfinished = new TreeMap<>();
        for (Fit fit : fits.elementSet()) {
            if (!fit.converged()) {
                int all = fits.count(fit) + fits.count(new Fit(fit.views(), true));
                unfinished.put(fit.views(), Text.format("%,d of %,d fits on %s", fits.count(fit), all, fit.views()));
            }
        }
        String note = "The SVM's solver did not converge in " + String.join(", ", unfinished.values())
                + ". It stops after 300 rounds. The squared-hinge loss has no such limit.";
        return unfinished.isEmpty() ? Optional.empty() : Optional.of(note);
    }
}
