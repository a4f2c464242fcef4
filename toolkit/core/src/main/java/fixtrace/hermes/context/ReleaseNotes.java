package fixtrace.hermes.context;

import static fixtrace.hermes.context.Alarms.FROZEN;

import fixtrace.hermes.ContextView;
import fixtrace.hermes.SecurityWords;
import fixtrace.history.History;
import fixtrace.history.Shipments.Shipment;
import fixtrace.learn.Counts;
import fixtrace.model.Revision;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** The view {@code release-notes}: what today's changelog says of security under a commit's first release. */
final class ReleaseNotes implements ContextView {
    private static final Horizon ALL = new Horizon(Double.POSITIVE_INFINITY);

    private static final int LONGEST_HEADING = 160;

    /** A line as short as "### Security" is the title of some lines below it. */
    private static final int LONGEST_TITLE = 24;

    private static final int UNDER_A_TITLE = 5;
    private static final int MOST_LINES = 100;

    /** By version, the words of each of its lines on security. */
    private record Sections(Map<String, List<Set<String>>> byVersion) {}

    @Override
    public @Nullable Counts around(Revision commit, History history) {
        return section(ALL.copies(commit, history), history)
                .map(lines -> Counts.of("lines on security", 1 + lines.size())
                        .add("like one", 1 + Alarms.likeness(commit, lines)))
                .orElse(null);
    }

    @Override
    public Optional<String> says(List<Revision> copies, History history) {
        return section(copies, history)
                .filter(lines -> !lines.isEmpty())
                .map(lines -> "the release notes speak of security");
    }

    private static Optional<List<Set<String>>> section(List<Revision> copies, History history) {
        Sections sections = history.once(Sections.class, ReleaseNotes::read);
        return ALL.releases(copies, history).stream()
                .filter(Shipment::ofProject)
                .flatMap(release -> Optional.ofNullable(sections.byVersion().get(release.version())).stream())
                .findFirst();
    }

    private static Sections read(History history) {
        Map<String, List<Set<String>>> byVersion = new HashMap<>();
        List<Set<String>> section = new ArrayList<>();
        int leftUnderTitle = 0;
        for (String line : history.releaseNotes()) {
            Matcher heading = FROZEN.get("heading").matcher(line);
            if (line.length() <= LONGEST_HEADING && heading.lookingAt()) {
                section = byVersion.computeIfAbsent(heading.group(1), version -> new ArrayList<>());
                leftUnderTitle = 0;
            } else if (FROZEN.get("no-release").matcher(line).matches()) {
                section = new ArrayList<>();
            } else if (!line.isBlank()) {
                boolean onSecurity = !SecurityWords.in(line).isEmpty();
                if ((onSecurity || leftUnderTitle > 0) && section.size() < MOST_LINES) {
                    section.add(Alarms.words(line));
                }
                leftUnderTitle = onSecurity && line.length() <= LONGEST_TITLE ? UNDER_A_TITLE : leftUnderTitle - 1;
            }
        }
        return new Sections(byVersion);
    }
}
