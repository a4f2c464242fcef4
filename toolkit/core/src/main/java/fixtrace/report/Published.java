package fixtrace.report;

import com.google.common.collect.Lists;
import fixtrace.experiment.Display;
import fixtrace.experiment.ExperimentFile;
import fixtrace.experiment.Folders;
import fixtrace.experiment.Plan;
import fixtrace.io.TextFile;
import fixtrace.plugin.Value;
import java.nio.file.Path;
import java.util.List;
import tech.tablesaw.api.Table;

/** The results that ship with the toolkit, for experiments that take too long or too much data to run in a lesson. */
public final class Published {
    private Published() {}

    /** One of an experiment's tables, by its title. */
    public static Table table(String experiment, String title) {
        Folders folders = Folders.fromEnvironment();
        Plan plan = ExperimentFile.named(experiment, folders.experiments());
        List<String> titles = Lists.transform(plan.tables(), Display::title);
        String known = Value.of(title).oneOf("table", titles);
        Path folder = folders.home().resolve("results").resolve(plan.name());
        Path file = folder.resolve(ResultsFolder.tableFile(titles.indexOf(known)));
        return TextFile.read(file, reader -> Table.read().csv(reader)).setName(known + ", as published");
    }
}
