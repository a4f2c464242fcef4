import java.nio.file.*;
import java.time.*;
import java.util.stream.*;
import fixtrace.bert.Encoder;
import fixtrace.example.ExampleProject;
import fixtrace.experiment.Dataset;
import fixtrace.experiment.Experiment;
import fixtrace.experiment.Matrix;
import fixtrace.experiment.Mistake;
import fixtrace.experiment.Place;
import fixtrace.experiment.Prediction;
import fixtrace.experiment.Result;
import fixtrace.experiment.Score;
import fixtrace.experiment.Task;
import fixtrace.experiment.TaskOutput;
import fixtrace.experiment.Trial;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.Issues;
import fixtrace.experiment.data.KnownLinks;
import fixtrace.experiment.data.LabelledCommit;
import fixtrace.experiment.data.LabelledCommits;
import fixtrace.experiment.data.LabelledPairs;
import fixtrace.experiment.data.RankingDataset;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.commits.CommitDataset;
import fixtrace.experiment.data.pairs.PairDataset;
import fixtrace.experiment.task.Evaluation;
import fixtrace.experiment.task.Metric;
import fixtrace.hermes.CommitView;
import fixtrace.hermes.Detector;
import fixtrace.hermes.FittedDetector;
import fixtrace.hermes.Hermes;
import fixtrace.hermes.HistoryView;
import fixtrace.hermes.IssueView;
import fixtrace.history.History;
import fixtrace.kit.PartChecks;
import fixtrace.learn.Combiner;
import fixtrace.learn.Combiners;
import fixtrace.learn.Counts;
import fixtrace.learn.Example;
import fixtrace.learn.Fold;
import fixtrace.learn.Learner;
import fixtrace.learn.Learners;
import fixtrace.learn.Model;
import fixtrace.learn.RowView;
import fixtrace.learn.Rows;
import fixtrace.learn.SparseVector;
import fixtrace.learn.Split;
import fixtrace.learn.Splits;
import fixtrace.learn.View;
import fixtrace.learn.ViewKind;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Linkers;
import fixtrace.link.Pool;
import fixtrace.link.learned.LinkView;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.model.Link;
import fixtrace.model.Revision;
import fixtrace.notebook.Exercise;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Setting;
import fixtrace.rank.Pick;
import fixtrace.rank.Query;
import fixtrace.rank.Rivals;
import fixtrace.rank.Shortlist;
import fixtrace.rank.ShortlistView;
import fixtrace.report.Figure;
import fixtrace.report.Figures;
import fixtrace.report.Inspection;
import fixtrace.report.Latex;
import fixtrace.report.Published;
import fixtrace.report.Terminal;
import fixtrace.scan.Finding;
import fixtrace.scan.Findings;
import fixtrace.scan.Judgement;
import fixtrace.scan.Scan;
import fixtrace.scan.Scanner;
import fixtrace.scan.Supplements;
import fixtrace.scan.Trace;
import fixtrace.scan.TracedAdvisory;
import fixtrace.scan.Tracer;
import fixtrace.source.file.IssueFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.tracker.IssueSource;
import fixtrace.supbc.Change;
import fixtrace.supbc.Finder;
import fixtrace.supbc.Pair;
import fixtrace.supbc.PairView;
import fixtrace.supbc.SupBcFinder;
import fixtrace.supbc.later.Candidate;
import fixtrace.supbc.later.CandidateView;
import fixtrace.text.Message;
import fixtrace.text.Words;
import fixtrace.trace.CandidateCommit;
import fixtrace.trace.TraceView;
import fixtrace.work.Workers;
import org.knowm.xchart.*;
import tech.tablesaw.aggregate.AggregateFunctions;
import tech.tablesaw.api.*;
import tech.tablesaw.columns.Column;
import tech.tablesaw.selection.Selection;
import KERNEL_PACKAGE.kernel.display.mime.MIMEType;

fixtrace.notebook.CellOutput help() {
    return fixtrace.notebook.Help.overview();
}

fixtrace.notebook.CellOutput help(Object subject) {
    return fixtrace.notebook.Help.on(subject);
}

{
    var renderer = KERNEL_INSTANCE.getRenderer();
    for (Class<?> type : fixtrace.notebook.CellOutput.types()) {
        renderer.createRegistration(type).preferring(MIMEType.TEXT_HTML).supporting(MIMEType.TEXT_PLAIN).register((value, context) -> {
            var shown = fixtrace.notebook.CellOutput.of(value);
            context.renderIfRequested(MIMEType.TEXT_HTML, () -> shown.html());
            context.getOutputContainer().putText(shown.text());
        });
    }
    renderer.createRegistration(List.class).preferring(MIMEType.TEXT_HTML).supporting(MIMEType.TEXT_PLAIN).register((list, context) -> {
        var charts = fixtrace.notebook.CellOutput.ofCharts(list);
        charts.ifPresent(shown -> context.renderIfRequested(MIMEType.TEXT_HTML, () -> shown.html()));
        context.getOutputContainer().putText(charts.map(shown -> shown.text()).orElseGet(list::toString));
    });
    renderer.createRegistration(org.knowm.xchart.internal.chartpart.IChart.class).preferring(MIMEType.IMAGE_PNG).supporting(MIMEType.TEXT_PLAIN).register((chart, context) -> {
        context.renderIfRequested(MIMEType.IMAGE_PNG, () -> Figure.of(chart).png());
        context.getOutputContainer().putText(chart.getTitle());
    });

    Workers.showProgressBy(new fixtrace.notebook.CellProgress(value -> display(value), (id, value) -> updateDisplay(id, value)));
    Exercise.useShell(KERNEL_SHELL);
    sun.misc.Signal.handle(new sun.misc.Signal("INT"), signal -> fixtrace.notebook.Stop.pressed(KERNEL_INSTANCE::interrupt));
}
