package fixtrace.app;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.net.UrlEscapers;
import fixtrace.advisory.OsvRecord;
import fixtrace.advisory.OsvService;
import fixtrace.experiment.Folders;
import fixtrace.io.AtomicFile;
import fixtrace.io.Json;
import fixtrace.io.Text;
import fixtrace.model.InputException;
import fixtrace.report.TableFile;
import fixtrace.report.TracePage;
import fixtrace.report.TraceText;
import fixtrace.scan.Trace;
import fixtrace.scan.TraceBatch;
import fixtrace.scan.TracedAdvisory;
import fixtrace.scan.TracedAdvisory.Answer;
import fixtrace.scan.TracedAdvisory.Verdict;
import fixtrace.scan.Tracer;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.store.OutputFile;
import fixtrace.trace.FittedTracer;
import fixtrace.work.Shard;
import fixtrace.work.Workers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "trace",
        description = "Find the commits that fix advisories, with their backports, follow-ups and releases.")
final class TraceCommand extends TableCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "ADVISORY",
            description = "OSV or CVE records in files, folders or zips; a text file; or an id to look up at osv.dev.")
    private List<String> sources = List.of();

    @Option(
            names = "--repo",
            paramLabel = "REPO",
            description = "A path or URL (default: the one that each record names).")
    private @Nullable String repo;

    @Option(
            names = "--rev",
            paramLabel = "RANGE",
            description = "A revision, meaning all that it reaches, or OLD..NEW (default: all branches and tags).")
    private String range = GitRepository.ALL;

    @Option(names = "--top", paramLabel = "N", description = "Commits to list for each advisory (default: 10).")
    private int top = Tracer.TOP;

    @Option(
            names = "--osv",
            paramLabel = "FOLDER",
            description = "Write a copy of each record for which a sure fix was found, with that fix added.")
    private @Nullable Path copies;

    @Option(names = "--model", paramLabel = "FILE", description = "Use a tracer that 'train' wrote.")
    private @Nullable Path model;

    @Mixin
    private ClusterOption cluster = new ClusterOption();

    private final List<String> leftOut = new ArrayList<>();

    @Override
    void run(Workers workers) {
        checkPlaces();
        boolean forPage = output != null && TableFile.extension(output).equals("html");
        Tracer tracer = new Tracer(FittedTracer.saved(Optional.ofNullable(model)), top, range, forPage, workers);
        List<OsvRecord> records = OsvRecord.read(sources, OsvService.standard(err()::println), this::leaveOut);
        TraceBatch batch = new TraceBatch(
                tracer,
                records,
                Optional.ofNullable(repo),
                Folders.fromEnvironment().clones(),
                this::leaveOut);
        if (batch.size() == 0) {
            throw new InputException("There is no advisory to trace"
                    + (leftOut.isEmpty() ? " in " + String.join(", ", sources) + "." : ", for the reasons above."));
        }
        if (forPage) {
            TracePage.checkSize(batch.size());
        }
        cluster.requireShared(batch.isShared());
        if (cluster.shard().isPresent()) {
            // The run that writes the output tries a failed repository again, and reports it.
            remark(
                    "Advisories traced: %,d.",
                    batch.trace(cluster.shard().get()).advisories().size());
            return;
        }
        cluster.submit(err());
        Trace trace = batch.trace(Shard.ALL);
        if (!trace.advisories().isEmpty()) {
            report(trace, forPage);
            if (copies != null) {
                writeCopies(trace, batch, copies);
            }
        }
        failed = !leftOut.isEmpty();
    }

    private void leaveOut(String reason) {
        leftOut.add(reason);
        err().println("fixtrace: " + Text.printable(reason));
    }

    private void checkPlaces() {
        Path[] inputs = sources.stream()
                .filter(source -> !OsvRecord.isId(source))
                .map(Path::of)
                .toArray(Path[]::new);
        if (cluster.usesSlurm() && (inputs.length < sources.size() || (repo != null && Locations.isUrl(repo)))) {
            throw new InputException("With --slurm, give the advisories as files, and --repo as a path if at all.");
        }
        checkOutput(List.of("html"), inputs);
        if (copies != null) {
            if (Files.exists(copies) && !Files.isDirectory(copies)) {
                throw new InputException(copies + " is a file. Give --osv a folder.");
            }
            for (Path input : inputs) {
                Path folder = Files.isDirectory(input)
                        ? canonical(input)
                        : canonical(input).resolveSibling("");
                if (Files.isDirectory(input)
                        ? canonical(copies).startsWith(folder)
                        : canonical(copies).equals(folder)) {
                    throw new InputException(
                            "--osv would write among the inputs, in " + folder + ". Choose another folder.");
                }
            }
        }
    }

    private static Path canonical(Path path) {
        return Uncheck.get(
                () -> path.toAbsolutePath().toFile().getCanonicalFile().toPath());
    }

    private void report(Trace trace, boolean forPage) {
        if (forPage && output != null) {
            OutputFile.write(output, to -> AtomicFile.write(to, TracePage.of(trace, leftOut)), err()::println);
        } else {
            write(trace::table, () -> TraceText.of(trace));
            out().flush();
        }
        trace.remarks().forEach(err()::println);
        if (output != null || trace.advisories().size() + leftOut.size() > 1) {
            Multiset<Verdict> verdicts =
                    HashMultiset.create(Lists.transform(trace.advisories(), TracedAdvisory::verdict));
            remark(
                    "Advisories: %,d linked by their records, %,d sure, %,d not sure, %,d where nothing fits. Problems listed above: %,d.",
                    verdicts.count(Verdict.LINKED),
                    verdicts.count(Verdict.SURE),
                    verdicts.count(Verdict.UNSURE),
                    verdicts.count(Verdict.NOTHING_FITS),
                    leftOut.size());
        }
    }

    private void writeCopies(Trace trace, TraceBatch batch, Path folder) {
        int written = 0;
        for (TracedAdvisory advisory : Iterables.filter(trace.advisories(), it -> it.verdict() == Verdict.SURE)) {
            Answer best = advisory.answers().get(0);
            List<String> commits = Lists.asList(
                    best.commit(), advisory.fix().orElseThrow().backports().toArray(String[]::new));
            JsonNode copy = batch.record(advisory.id()).withFix(commits, advisory.forge(), best.score(), Instant.now());
            Path file = folder.resolve(UrlEscapers.urlFormParameterEscaper().escape(advisory.id()) + ".json");
            OutputFile.write(file, to -> AtomicFile.write(to, Json.pretty(copy)), err()::println);
            written++;
        }
        remark("Records with a fix that the model found, in %s: %,d.", folder, written);
    }
}
