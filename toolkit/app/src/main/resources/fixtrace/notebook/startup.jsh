import java.nio.file.*;
import java.time.*;
import java.util.stream.*;
import fixtrace.bert.*;
import fixtrace.eval.*;
import fixtrace.example.*;
import fixtrace.experiment.*;
import fixtrace.experiment.data.*;
import fixtrace.experiment.data.commits.CommitDataset;
import fixtrace.experiment.data.pairs.PairDataset;
import fixtrace.hermes.*;
import fixtrace.learn.*;
import fixtrace.link.*;
import fixtrace.model.*;
import fixtrace.notebook.Exercise;
import fixtrace.plugin.*;
import fixtrace.report.*;
import fixtrace.scan.*;
import fixtrace.scan.Scanner;
import fixtrace.source.file.*;
import fixtrace.source.git.*;
import fixtrace.source.tracker.*;
import fixtrace.supbc.*;
import fixtrace.text.*;
import fixtrace.work.*;
import org.knowm.xchart.*;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import KERNEL_PACKAGE.kernel.display.mime.MIMEType;

<T> void renderAs(Class<T> type, MIMEType format, java.util.function.Function<T, String> rich, java.util.function.Function<T, String> plain) {
    KERNEL_INSTANCE.getRenderer().createRegistration(type).preferring(format).supporting(MIMEType.TEXT_PLAIN).register((value, context) -> {
        context.renderIfRequested(format, () -> rich.apply(value));
        context.getOutputContainer().putText(plain.apply(value));
    });
}

renderAs(Table.class, MIMEType.TEXT_HTML, Html::preview, table -> Terminal.table(table.first(100)));
renderAs(Result.class, MIMEType.TEXT_HTML, Html::preview, Terminal::result);
renderAs(org.knowm.xchart.internal.chartpart.IChart.class, MIMEType.IMAGE_PNG,
        chart -> java.util.Base64.getEncoder().encodeToString(Figure.encode(chart, "png")), chart -> chart.getTitle());
