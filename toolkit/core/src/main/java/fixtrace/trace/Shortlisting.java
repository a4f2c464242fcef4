package fixtrace.trace;

import com.google.common.collect.Iterables;
import fixtrace.history.History;
import fixtrace.learn.SparseVector;
import fixtrace.model.Revision;
import fixtrace.rank.Pick;
import fixtrace.rank.Shortlist;
import fixtrace.trace.CandidateCommit.Likeness;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntToDoubleFunction;

/** Chooses about a hundred commits of a whole history for an advisory, without reading a patch. Only these are ranked. */
final class Shortlisting {
    // Of all commits, so many that are most alike, most alike for their time, and nearest in time.
    private static final int ALIKE = 15;
    private static final int ALIKE_AND_NEAR = 45;
    private static final int NEAR = 20;

    // Many fixes say nothing. So also the last before the advisory came out, and those whose paths alone are most
    // alike.
    private static final int JUST_BEFORE = 20;
    private static final int BY_PATHS = 15;

    // The most alike of the fixed releases, of those after the affected ones, and of the commits that an id leads to.
    private static final int IN_FIXED = 50;
    private static final int AFTER_AFFECTED = 25;
    private static final int POINTED_TO = 20;

    /** A fix is often just before the commit that adds its advisory to the changelog. */
    private static final int BEFORE_NAMING = 3;

    /** The paths of so many commits stand for the part of the code that an advisory is about. */
    private static final int RELATED = 20;

    private static final int NEIGHBOURS = 2;

    private final Search search;
    private final CommitIndex index;
    private final History history;
    private final float[] message;
    private final float[] subject;
    private final float[] paths;
    private final float[] flaw;
    private final float[] flawInSubject;
    private final float[] pointers;
    private final float[] relatedPaths;

    Shortlisting(Search search) {
        this.search = search;
        this.index = search.index;
        this.history = search.history();
        this.message = index.messages.cosines(search.words);
        this.subject = index.subjects.cosines(search.words);
        this.paths = index.paths.cosines(search.words);
        this.flaw = index.messages.cosines(search.flawWords);
        this.flawInSubject = index.subjects.cosines(search.flawWords);
        this.pointers = index.messages.cosines(search.pointers.words());
        List<SparseVector> related = new ArrayList<>();
        for (int at : Pick.top(RELATED, index.candidates, at -> message[at] + flaw[at])) {
            related.add(index.outlines.get(at).paths().scaledTo(1));
        }
        this.relatedPaths = index.paths.cosines(SparseVector.sum(related));
    }

    Shortlist<Search, CandidateCommit> shortlist(Collection<Revision> more, Workers workers) {
        double[] alike = new double[message.length];
        double[] near = new double[message.length];
        Arrays.setAll(alike, at -> likeness(at).sum());
        Arrays.setAll(near, at -> search.dates.nearness(index.commit(at)));
        IntToDoubleFunction alikeAndNear = at -> (alike[at] + 0.02) * near[at];

        Set<Integer> picked = new TreeSet<>(Pick.top(ALIKE, index.candidates, at -> alike[at]));
        picked.addAll(Pick.top(ALIKE_AND_NEAR, index.candidates, alikeAndNear));
        picked.addAll(Pick.top(NEAR, index.candidates, at -> (alike[at] + 0.1) * near[at] * near[at] * near[at]));
        picked.addAll(Pick.top(BY_PATHS, index.candidates, at -> paths[at] * near[at]));
        picked.addAll(Pick.top(JUST_BEFORE, index.candidates, at -> search.dates.justBefore(index.commit(at))));
        picked.addAll(Pick.top(IN_FIXED, in(search.fixedIn), at -> (alike[at] + 0.05) * Math.sqrt(near[at])));
        picked.addAll(Pick.top(AFTER_AFFECTED, in(search.afterAffected), alikeAndNear));
        picked.addAll(Pick.top(POINTED_TO, pointedTo(), at -> alike[at]));

        BitSet listed = new BitSet();
        picked.forEach(
                at -> index.original(index.commit(at)).ifPresent(original -> listed.set(history.position(original))));
        more.forEach(commit -> listed.set(history.position(commit)));
        return new Shortlist<>(
                search,
                workers.map(
                        "reading candidates",
                        listed.stream().boxed().toList(),
                        at -> new CandidateCommit(index.commit(at), likeness(at), index)));
    }

    private Likeness likeness(int at) {
        int merge = index.mergesAbove[at];
        float neighbours = 0;
        for (int other = Math.max(0, at - NEIGHBOURS); other <= at + NEIGHBOURS && other < message.length; other++) {
            neighbours = Math.max(neighbours, other == at ? 0 : message[other] + flaw[other]);
        }
        return new Likeness(
                message[at],
                subject[at],
                paths[at],
                flaw[at],
                flawInSubject[at],
                pointers[at],
                merge < 0 ? 0 : message[merge],
                index.alarms[at],
                neighbours,
                relatedPaths[at]);
    }

    /** A release on another branch has backports, which lead to their originals. */
    private BitSet in(List<Window> windows) {
        BitSet positions = new BitSet();
        windows.forEach(window -> window.commits().forEach(commit -> positions.set(history.position(commit))));
        return positions;
    }

    private BitSet pointedTo() {
        BitSet marked = new BitSet();
        for (String mark : Iterables.concat(search.names, search.pointers.issues())) {
            index.marked.get(mark).forEach(marked::set);
        }
        BitSet positions = new BitSet();
        for (int at = 0; at < message.length; at++) {
            int merge = index.mergesAbove[at];
            boolean isMeant =
                    marked.get(at) || (merge >= 0 && marked.get(merge)) || search.pointers.giveIdOf(index.commit(at));
            positions.set(at, isMeant && !index.commit(at).isMerge());
        }
        for (Revision naming : search.pointers.naming()) {
            int at = history.position(naming);
            for (int earlier = at + 1; earlier <= at + BEFORE_NAMING; earlier++) {
                positions.set(earlier, positions.get(earlier) || index.candidates.get(earlier));
            }
        }
        return positions;
    }
}
