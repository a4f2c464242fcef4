package fixtrace.trace;

import fixtrace.advisory.Clues;
import fixtrace.history.History;
import fixtrace.learn.ViewKind;
import fixtrace.rank.Shortlist;
import fixtrace.rank.ShortlistView;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A view of a commit on an advisory's shortlist, for the dataset {@code tracing} and the command {@code trace}. */
@FunctionalInterface
public interface TraceView extends ShortlistView<Search, CandidateCommit> {
    ViewKind<TraceView> TRACES = new ViewKind<>("an advisory's candidate commits", TraceView.class);

    @Override
    default ViewKind<TraceView> kind() {
        return TRACES;
    }

    @Override
    default List<Shortlist.Candidate<Search, CandidateCommit>> specimens() {
        CommitIndex index = CommitIndex.of(History.ofSpecimens(), new Workers(1, Progress.SILENT));
        Clues xxe = new Clues(
                List.of("CVE-2020-1234"),
                "XXE in the handle function of XmlReader.java before 2.9.1 lets setExpandEntities read untrusted documents.",
                Optional.of(Instant.parse("2020-01-04T00:00:00Z")),
                List.of(),
                List.of(),
                List.of());
        Clues xss = new Clues(
                List.of("CVE-2020-1240"),
                "Cross-site scripting by coupons in cartTotal through 2.9.1, as of 2020-02-01. See checkCart().",
                Optional.empty(),
                List.of("2.10"),
                List.of(),
                List.of("https://example.org/shop/issues/8"));
        return Stream.of(xxe, xss)
                .flatMap(advisory -> index.shortlist(advisory).candidates().stream())
                .toList();
    }
}
