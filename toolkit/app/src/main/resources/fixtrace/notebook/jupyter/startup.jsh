import java.nio.file.*;
import java.time.*;
import java.util.stream.*;
import fixtrace.bert.*;
import fixtrace.eval.*;
import fixtrace.example.*;
import fixtrace.experiment.*;
import fixtrace.experiment.data.*;
import fixtrace.experiment.data.commits.Advisories;
import fixtrace.experiment.data.commits.CommitDataset;
import fixtrace.experiment.data.pairs.PairDataset;
import fixtrace.hermes.*;
import fixtrace.history.History;
import fixtrace.learn.*;
import fixtrace.link.*;
import fixtrace.model.*;
import fixtrace.notebook.*;
import fixtrace.plugin.*;
import fixtrace.report.*;
import fixtrace.scan.*;
import fixtrace.scan.Scanner;
import fixtrace.source.file.*;
import fixtrace.source.git.*;
import fixtrace.source.tracker.*;
import fixtrace.supbc.*;
import fixtrace.supbc.later.*;
import fixtrace.text.*;
import fixtrace.work.*;
import org.knowm.xchart.*;
import tech.tablesaw.aggregate.AggregateFunctions;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import KERNEL_PACKAGE.kernel.display.mime.MIMEType;

CellOutput help() {
    return Help.overview();
}

CellOutput help(Object subject) {
    return Help.on(subject);
}

{
    var renderer = KERNEL_INSTANCE.getRenderer();
    for (Class<?> type : CellOutput.types()) {
        renderer.createRegistration(type).preferring(MIMEType.TEXT_HTML).supporting(MIMEType.TEXT_PLAIN).register((value, context) -> {
            CellOutput shown = CellOutput.of(value);
            context.renderIfRequested(MIMEType.TEXT_HTML, () -> shown.html());
            context.getOutputContainer().putText(shown.text());
        });
    }
    renderer.createRegistration(List.class).preferring(MIMEType.TEXT_HTML).supporting(MIMEType.TEXT_PLAIN).register((list, context) -> {
        Optional<CellOutput> charts = CellOutput.ofCharts(list);
        charts.ifPresent(shown -> context.renderIfRequested(MIMEType.TEXT_HTML, () -> shown.html()));
        context.getOutputContainer().putText(charts.map(CellOutput::text).orElseGet(list::toString));
    });
    renderer.createRegistration(org.knowm.xchart.internal.chartpart.IChart.class).preferring(MIMEType.IMAGE_PNG).supporting(MIMEType.TEXT_PLAIN).register((chart, context) -> {
        context.renderIfRequested(MIMEType.IMAGE_PNG, () -> Figure.of(chart).png());
        context.getOutputContainer().putText(chart.getTitle());
    });

    Workers.showProgressBy(new CellProgress(value -> display(value), (id, value) -> updateDisplay(id, value)));
    Exercise.useShell(KERNEL_SHELL);
    sun.misc.Signal.handle(new sun.misc.Signal("INT"), signal -> Stop.pressed(KERNEL_INSTANCE::interrupt));
}
