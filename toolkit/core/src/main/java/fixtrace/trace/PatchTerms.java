package fixtrace.trace;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.model.FileChange;
import fixtrace.model.FileRole;
import fixtrace.model.Hunk;
import fixtrace.model.Identifiers;
import fixtrace.text.Words;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What the views need of a patch. Only the start of each file's change is read, so the work for a large commit stays bounded.
 *
 * @param source the stems of the changed lines in all but tests and documents
 * @param headings those of the functions and types that these lines are in
 * @param notes those of each line that it adds to a document
 * @param changedNames the hashes of the whole names, in lower case, on the changed lines of source
 * @param nearNames the same for the unchanged lines around them, and for tests
 * @param marks the advisories and issues that the added lines and the paths name
 */
record PatchTerms(
        List<String> paths,
        SparseVector source,
        SparseVector added,
        SparseVector headings,
        SparseVector tests,
        List<SparseVector> notes,
        IntSet headingNames,
        IntSet changedNames,
        IntSet nearNames,
        List<String> marks,
        Map<String, Float> sizes) {
    /** A commit with more is an import or a reformatting, and its patch is not read. */
    static final int MOST_FILES = 100;

    private static final int MOST_HUNKS = 20;
    private static final int MOST_LINES = 60;
    private static final int LONGEST_LINE = 300;
    private static final int LONGEST_TEXT = 20_000;
    private static final int MOST_NOTES = 40;

    /** The lines of the files of one role. */
    private record Lines(List<String> added, List<String> removed, List<String> around, List<String> headings) {
        static Lines of(List<FileChange> files) {
            Lines lines = new Lines(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
            for (FileChange file : files) {
                for (Hunk hunk : Iterables.limit(file.hunks(), MOST_HUNKS)) {
                    Iterables.addAll(lines.added, Iterables.limit(hunk.added(), MOST_LINES));
                    Iterables.addAll(lines.removed, Iterables.limit(hunk.removed(), MOST_LINES));
                    Iterables.addAll(lines.around, Iterables.concat(hunk.before(), hunk.after()));
                    lines.headings.add(hunk.heading());
                }
            }
            return lines;
        }
    }

    static PatchTerms of(List<FileChange> files) {
        ListMultimap<FileRole, FileChange> byRole = Multimaps.index(files, FileChange::role);
        List<FileChange> code =
                Lists.newArrayList(Iterables.concat(byRole.get(FileRole.SOURCE), byRole.get(FileRole.OTHER)));
        Lines source = Lines.of(code);
        List<String> notes = Lines.of(byRole.get(FileRole.DOCUMENTATION)).added();
        List<String> paths = List.copyOf(Lists.transform(files, FileChange::path));
        String added = text(source.added());
        String removed = text(source.removed());
        String headings = text(source.headings());
        String tests = text(Lines.of(byRole.get(FileRole.TEST)).added());
        return new PatchTerms(
                paths,
                Words.count(added, removed).hashed(),
                Words.count(added).hashed(),
                Words.count(headings).hashed(),
                Words.count(tests).hashed(),
                notes.stream()
                        .limit(MOST_NOTES)
                        .map(line -> Words.count(text(List.of(line))).hashed())
                        .toList(),
                names(headings),
                names(added + removed),
                names(text(source.around()) + tests),
                Marks.in(added + tests + text(notes) + text(paths)),
                sizes(byRole, code, source));
    }

    private static Map<String, Float> sizes(
            ListMultimap<FileRole, FileChange> byRole, List<FileChange> code, Lines source) {
        Counts sizes = new Counts();
        for (FileRole role : FileRole.values()) {
            sizes.add(role + " files", byRole.get(role).size());
        }
        for (FileChange file : code) {
            sizes.add("added", file.additions())
                    .add("removed", file.deletions())
                    .add("hunks", file.hunks().size());
        }
        byRole.get(FileRole.TEST).forEach(file -> sizes.add("added to tests", file.additions()));
        long guards = source.added().stream()
                .filter(line -> Marks.FROZEN.get("guard").matcher(line).lookingAt())
                .count();
        return sizes.add("guards", (double) guards).asMap();
    }

    private static String text(List<String> lines) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines.size() && text.length() < LONGEST_TEXT; i++) {
            text.append(lines.get(i), 0, Math.min(lines.get(i).length(), LONGEST_LINE))
                    .append('\n');
        }
        return text.toString();
    }

    static IntSet names(String text) {
        IntSet names = new IntOpenHashSet();
        Identifiers.unqualified(text.toLowerCase(Locale.ROOT)).forEach(name -> names.add(SparseVector.hash(name)));
        return names;
    }
}
