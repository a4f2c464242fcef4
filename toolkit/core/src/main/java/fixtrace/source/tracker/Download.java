package fixtrace.source.tracker;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Streams;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.Issue;
import fixtrace.source.tracker.IssueSource.MergedRequest;
import fixtrace.source.tracker.Tracker.Comment;
import fixtrace.work.Progress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** All that a tracker holds. Each page is kept in the cache as it arrives, so a download resumes, and a later one asks only for what changed. */
record Download(List<Issue> issues, List<MergedRequest> requests) {
    /** Clocks differ, and JIRA Cloud's page tokens expire. */
    private static final Duration OVERLAP = Duration.ofHours(1);

    private static final Duration RESUMABLE = Duration.ofDays(3);

    /**
     * One page as it is kept.
     *
     * @param started when its pass over the tracker began
     * @param pending the next page of each list that the pass has yet to finish
     */
    record Kept(
            List<Issue> issues,
            List<Comment> comments,
            List<MergedRequest> requests,
            Instant started,
            List<URI> pending) {}

    static Download of(Tracker tracker, Path cache, Progress progress) {
        Path folder = cache.resolve("trackers-2/" + Checksums.of(tracker.name()).substring(0, 16));
        List<Kept> pages = new ArrayList<>();
        while (Files.exists(file(folder, pages.size()))) {
            pages.add(TextFile.read(file(folder, pages.size()), reader -> Json.MAPPER.readValue(reader, Kept.class)));
        }
        Optional<Kept> unfinished = Streams.findLast(pages.stream())
                .filter(last -> !last.pending().isEmpty()
                        && last.started().plus(RESUMABLE).isAfter(Instant.now()));
        Instant started = unfinished.map(Kept::started).orElseGet(Instant::now);
        Optional<Instant> since = Streams.findLast(
                        pages.stream().filter(page -> page.pending().isEmpty()))
                .map(last -> last.started().minus(OVERLAP));
        Deque<URI> pending = new ArrayDeque<>(unfinished.map(Kept::pending).orElseGet(() -> tracker.lists(since)));
        try (Progress.Bar bar = progress.start("downloading pages", -1)) {
            while (!pending.isEmpty()) {
                Tracker.Page page = tracker.page(pending.pop());
                page.next().ifPresent(pending::push);
                Kept kept = new Kept(page.issues(), page.comments(), page.requests(), started, List.copyOf(pending));
                AtomicFile.write(file(folder, pages.size()), out -> out.write(Json.MAPPER.writeValueAsBytes(kept)));
                pages.add(kept);
                bar.step();
            }
        }
        return new Download(issues(pages), latest(pages, Kept::requests, MergedRequest::number));
    }

    /** Each issue with its comments. If the tracker was renamed between passes, all get its newest name. */
    private static List<Issue> issues(List<Kept> pages) {
        Map<String, List<String>> listedApart = latest(pages, Kept::comments, Comment::id).stream()
                .sorted(Comparator.comparingLong(Comment::id))
                .collect(groupingBy(Comment::issueNumber, mapping(Comment::body, toList())));
        Optional<Issue> newest = Streams.findLast(pages.stream().flatMap(page -> page.issues().stream()));
        List<Issue> issues = new ArrayList<>();
        for (Issue issue : latest(pages, Kept::issues, Issue::number)) {
            String key = newest.orElseThrow().project()
                    + issue.key().substring(issue.project().length());
            List<String> comments = listedApart.getOrDefault(issue.number(), issue.comments());
            issues.add(new Issue(key, issue.title(), issue.body(), comments, issue.created(), issue.resolved()));
        }
        return issues;
    }

    private static <T> List<T> latest(List<Kept> pages, Function<Kept, List<T>> items, Function<T, Object> key) {
        Map<Object, T> latest = new LinkedHashMap<>();
        pages.forEach(page -> items.apply(page).forEach(item -> latest.put(key.apply(item), item)));
        return List.copyOf(latest.values());
    }

    private static Path file(Path folder, int page) {
        return folder.resolve(page + ".json");
    }
}
