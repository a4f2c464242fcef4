package fixtrace.history;

import com.google.common.collect.Lists;
import fixtrace.model.Revision;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which releases have a change. A release is a tag with a version. It has a commit if it comes from that commit, is of a package
 * that the commit changes, and no revert undid the commit there. Several commits that are given together are copies of one change.
 */
public final class Releases {
    /**
     * The first release that has a change.
     *
     * @param through the commit by which it has it: one of the copies, or a commit that applied one again after its revert
     */
    public record First(String tag, String through) {}

    record Tag(String name, Version version, Revision commit) {
        Instant time() {
            return commit.committed();
        }
    }

    private final History history;
    private final Containment containment;
    private final Packages packages;

    /** The oldest first. The {@link #names} start with theirs. */
    final List<Tag> finals;

    /** In the order of the {@link #names}. */
    final List<Tag> all;

    Releases(History history, Map<String, Revision> tagsOldestFirst) {
        this.history = history;
        List<Tag> tags = new ArrayList<>();
        tagsOldestFirst.forEach(
                (name, commit) -> Version.of(name).ifPresent(it -> tags.add(new Tag(name, it, commit))));
        Map<Version, Integer> places = new HashMap<>();
        for (int at = 0; at < tags.size(); at++) {
            places.put(tags.get(at).version(), at);
        }
        List<Tag> ordered = new ArrayList<>();
        List<Tag> preReleases = new ArrayList<>();
        for (int at = 0; at < tags.size(); at++) {
            Version version = tags.get(at).version();
            int bare = places.getOrDefault(version.bare(), at);
            (version.isFinal(bare < at, bare > at) ? ordered : preReleases).add(tags.get(at));
        }
        this.finals = List.copyOf(ordered);
        ordered.addAll(preReleases);
        this.all = List.copyOf(ordered);
        Map<String, String> tips = new LinkedHashMap<>();
        ordered.forEach(tag -> tips.put(tag.name(), tag.commit().id()));
        this.containment = new Containment(history, tips);
        this.packages = new Packages(history, ordered);
    }

    /** Final releases before pre-releases, and otherwise the tag of the older commit first. */
    public List<String> names() {
        return containment.names();
    }

    /** Those that have a commit, in the order of the {@link #names}. Its backports do not count. */
    public List<String> of(String commit) {
        return named(having(List.of(commit)));
    }

    /** The positions in {@link #names} of those that have a change. */
    public BitSet having(Collection<String> copies) {
        BitSet having = new BitSet();
        byCommit(copies, List.of()).values().forEach(having::or);
        return having;
    }

    /** The position of the first that comes from a commit and is of a package that it changes, or -1. Reverts do not count. */
    int firstReaching(Revision commit) {
        return containment.first(commit, packages.releasesOf(commit.id()));
    }

    boolean isOfProject(int position) {
        return packages.isOfProject(position);
    }

    /** The first of the {@link #names} that has a change; empty if none does. */
    public Optional<First> first(Collection<String> copies) {
        return first(copies, List.of());
    }

    /** The same, given some more commits that undo the change, though no message says so. */
    public Optional<First> first(Collection<String> copies, Collection<String> moreReverts) {
        return byCommit(copies, moreReverts).entrySet().stream()
                .filter(it -> !it.getValue().isEmpty())
                .min(Comparator.comparingInt(it -> it.getValue().nextSetBit(0)))
                .map(it -> new First(names().get(it.getValue().nextSetBit(0)), it.getKey()));
    }

    /** The final releases that have one change and lack another, of the packages that both change. */
    public List<String> havingOnly(Collection<String> copies, Collection<String> copiesOfOther) {
        return havingOnly(copies, copiesOfOther, List.of());
    }

    /** The same, given some more commits that undo the first change, though no message says so. */
    public List<String> havingOnly(
            Collection<String> copies, Collection<String> copiesOfOther, Collection<String> moreReverts) {
        BitSet having = new BitSet();
        byCommit(copies, moreReverts).values().forEach(having::or);
        having.clear(finals.size(), names().size());
        BitSet couldHaveOther = new BitSet();
        copiesOfOther.forEach(id -> couldHaveOther.or(packages.releasesOf(id)));
        having.and(couldHaveOther);
        having.andNot(having(copiesOfOther));
        return named(having);
    }

    /** By ancestry alone. */
    Containment containment() {
        return containment;
    }

    private Map<String, BitSet> byCommit(Collection<String> copies, Collection<String> moreReverts) {
        Map<String, BitSet> having =
                history.revertIndex().inEffect(revisions(copies), revisions(moreReverts), containment);
        having.forEach((id, releases) -> {
            if (!releases.isEmpty()) {
                releases.and(packages.releasesOf(id));
            }
        });
        return having;
    }

    private List<Revision> revisions(Collection<String> ids) {
        return Lists.transform(List.copyOf(ids), history::revision);
    }

    private List<String> named(BitSet positions) {
        return positions.stream().mapToObj(names()::get).toList();
    }
}
