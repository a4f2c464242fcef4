package fixtrace.scan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.MultimapBuilder;
import fixtrace.advisory.CommitLink;
import fixtrace.advisory.OsvRecord;
import fixtrace.io.Checksums;
import fixtrace.model.InputException;
import fixtrace.source.file.DataFiles;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.Locations;
import fixtrace.store.Stage;
import fixtrace.work.Shard;
import fixtrace.work.TooLargeException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

/** Traces advisories repository by repository, into the cache. A repository is not read again while neither it nor its records have changed. */
public final class TraceBatch {
    /** A finished trace, and the state of the repository that it is of. */
    record Saved(String state, Trace trace) {}

    private final Tracer tracer;
    private final Consumer<String> leftOut;
    private final Map<String, OsvRecord> byId = new LinkedHashMap<>();
    private final ListMultimap<String, OsvRecord> byLocation =
            MultimapBuilder.linkedHashKeys().arrayListValues().build();

    /**
     * @param repo a path or URL for all records. Without it each names its own, which is looked for among the {@code clones} first.
     * @param leftOut is told of each record that gets no answer, and why
     */
    public TraceBatch(
            Tracer tracer, List<OsvRecord> records, Optional<String> repo, Path clones, Consumer<String> leftOut) {
        this.tracer = tracer;
        this.leftOut = leftOut;
        Map<String, String> byPlace = new HashMap<>();
        for (OsvRecord record : records) {
            Optional<String> location = repo.or(() -> record.repository()
                    .map(url ->
                            byPlace.computeIfAbsent(new CommitLink(url, "").place(), unused -> located(url, clones))));
            OsvRecord namesake = byId.putIfAbsent(record.id(), record);
            if (namesake != null) {
                if (!namesake.json().equals(record.json())) {
                    leftOut.accept(
                            record.id()
                                    + " is given twice with other contents, and only the first is traced. Trace the other by itself.");
                }
            } else if (record.links().withdrawn) {
                leftOut.accept(record.id() + " was withdrawn. To trace it anyway, give its text as a file.");
            } else if (location.isEmpty()) {
                leftOut.accept(record.id() + " names no repository. Give it with --repo.");
            } else {
                byLocation.put(location.get(), record);
            }
        }
    }

    /** A record's address may not lead out of the clones, nor to the clone of a namesake. */
    private static String located(String url, Path clones) {
        String place = new CommitLink(url, "").place();
        return DataFiles.clone(clones, url)
                .map(Path::normalize)
                .filter(folder -> folder.startsWith(clones.normalize()) && !hasOtherOrigin(folder, clones, place))
                .map(Path::toString)
                .orElse(url);
    }

    private static boolean hasOtherOrigin(Path folder, Path clones, String place) {
        String path = FilenameUtils.separatorsToUnix(
                        clones.normalize().relativize(folder).toString())
                .toLowerCase(Locale.ROOT);
        if (path.contains("/") && place.endsWith("/" + path)) {
            return false;
        }
        try (GitRepository clone = GitRepository.open(folder)) {
            return clone.name().contains("/")
                    && !place.endsWith("/" + clone.name().toLowerCase(Locale.ROOT));
        }
    }

    /** How many records have a repository. */
    public int size() {
        return byLocation.size();
    }

    /** Whether other processes will find its traces. They will not if a view may not be cached. */
    public boolean isShared() {
        return tracer.identity().storable();
    }

    public OsvRecord record(String id) {
        return requireNonNull(byId.get(id));
    }

    /** Of a shard's repositories, in the order of the records. If there are several, one that fails is left out, and the others go on. */
    public Trace trace(Shard shard) {
        Map<String, TracedAdvisory> traced = new HashMap<>();
        List<String> remarks = new ArrayList<>();
        try (ScanCache cache = new ScanCache()) {
            for (String location : shard.of(List.copyOf(byLocation.keySet()))) {
                try {
                    Trace own = TooLargeException.guard(
                            Locations.absolute(location), () -> traceUnlessSaved(location, cache));
                    own.advisories().forEach(advisory -> traced.put(advisory.id(), advisory));
                    remarks.addAll(own.remarks());
                } catch (InputException | UncheckedIOException | TooLargeException e) {
                    if (byLocation.keySet().size() == 1 && shard.equals(Shard.ALL)) {
                        throw e;
                    }
                    leftOut.accept(String.join(", ", Lists.transform(byLocation.get(location), OsvRecord::id)) + ": "
                            + e.getMessage());
                }
            }
        }
        return new Trace(
                byId.keySet().stream()
                        .filter(traced::containsKey)
                        .map(traced::get)
                        .toList(),
                remarks);
    }

    private Trace traceUnlessSaved(String location, ScanCache cache) {
        List<OsvRecord> records = byLocation.get(location);
        String contents = Checksums.of(Lists.transform(records, OsvRecord::json).toString());
        Stage key = Stage.of("trace", 1, tracer.identity(), Locations.absolute(location), contents);
        String state = Locations.stateOf(location);
        Optional<Saved> saved =
                cache.read(key, "", Saved.class).filter(it -> it.state().equals(state));
        if (saved.isPresent()) {
            return saved.get().trace();
        }
        Trace trace = tracer.trace(records, location, cache);
        cache.write(key, new Saved(state, trace));
        return trace;
    }
}
