package fixtrace.hermes;

import fixtrace.learn.View;
import fixtrace.learn.system.Classifier;
import fixtrace.learn.system.SystemBuilder;
import fixtrace.link.Linker;
import fixtrace.link.Recovery;
import fixtrace.plugin.Kind;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Setting;
import java.util.ArrayList;
import java.util.List;

/** A system that finds vulnerability fixes. Start from one in {@link Hermes}. */
public final class Detector extends SystemBuilder<Detector> {
    public static final Kind<Classifier> KIND = new Kind<>("detector");

    private Detector(Part<Classifier> part) {
        super(part);
    }

    /** The detectors of the {@code systems.yaml} beside a class, in a list to add to. */
    public static List<Plugin<?>> presets(Class<?> neighbour) {
        List<Setting<?>> settings = new ArrayList<>(Recovery.SETTINGS);
        settings.add(Classifier.WHEN);
        return Classifier.presets(KIND, settings, neighbour);
    }

    /** A registered one. {@code ./fixtrace list detector} shows them. */
    public static Detector named(String name) {
        return new Detector(KIND.named(name));
    }

    @Override
    protected Detector copy(Part<Classifier> changed) {
        return new Detector(changed);
    }

    /** Sets what finds an issue for the commits that name none. */
    public Detector linker(Part<Linker> linker) {
        return with("linker", linker);
    }

    public Detector linker(Linker linker) {
        return linker(Linker.KIND.adHoc("own", linker));
    }

    /** Adds a view of your own. */
    public Detector plus(String name, CommitView view) {
        return plus(View.KIND.adHoc(name, view));
    }

    /** Adds a view of your own that also asks the commit's history. */
    public Detector plus(String name, HistoryView view) {
        return plus(View.KIND.adHoc(name, view));
    }

    /** Adds a view of your own on the linked issues. */
    public Detector plusIssueView(String name, IssueView view) {
        return plus(View.KIND.adHoc(name, view));
    }
}
