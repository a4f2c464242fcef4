package fixtrace.experiment.data.pairs;

import fixtrace.experiment.Dataset;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.learn.ViewKind;
import fixtrace.learn.system.Classifier;
import fixtrace.plugin.Kind;
import fixtrace.supbc.Finder;
import fixtrace.supbc.PairView;
import java.util.List;

/** Makes {@link LabelledPairs} a dataset that experiments can use. Results call it by its name. */
public record PairDataset(String name, LabelledPairs source) implements Dataset {
    @Override
    public Kind<Classifier> systems() {
        return Finder.KIND;
    }

    @Override
    public List<ViewKind<?>> views() {
        return List.of(PairView.PAIRS);
    }

    @Override
    public Loaded load(Workspace workspace) {
        return new PairData(name, source, workspace);
    }
}
