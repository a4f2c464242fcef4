package fixtrace.link.learned;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import fixtrace.learn.Counts;
import fixtrace.learn.SparseVector;
import fixtrace.link.Corpus;
import fixtrace.link.Dates;
import fixtrace.link.GivenAway;
import fixtrace.link.Pool;
import fixtrace.link.References;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Identifiers;
import fixtrace.model.Issue;
import fixtrace.rank.Shortlist;
import fixtrace.rank.TermIndex;
import fixtrace.text.CodeTerms;
import fixtrace.text.Trailers;
import fixtrace.text.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One commit's similarities to the issues of a corpus, which are given by their positions. */
final class Similarities {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\d.])\\d{3,6}+(?!\\d)");

    /** Set by hand. The shipped models were trained on lists of this length. */
    private static final int SHORTLISTED = 40;

    private final Commit commit;
    private final List<Issue> issues;
    private final FieldIndexes fields;
    private final SparseVector messageWords;
    private final SparseVector patchWords;
    private final Set<String> messageBigrams;
    private final Map<LinkFeature, float[]> toAll = new EnumMap<>(LinkFeature.class);

    /** An index for each field of a corpus's issues. */
    record FieldIndexes(
            TermIndex title,
            TermIndex body,
            TermIndex comments,
            TermIndex code,
            ListMultimap<String, Integer> byNumber) {}

    Similarities(Commit commit, Corpus corpus) {
        this.commit = commit;
        this.issues = corpus.issues();
        this.fields = indexes(corpus);
        String message = Trailers.removedFrom(References.removedFrom(commit.message()));
        String files = joined(FileChange::baseName);
        String patch = files + " " + joined(FileChange::words);
        this.messageWords = words(message);
        this.patchWords = words(patch);
        this.messageBigrams = Set.copyOf(Words.bigrams(Words.stems(message)));
        SparseVector subjectWords = words(message.lines().findFirst().orElse(""));

        toAll.put(LinkFeature.MESSAGE_TO_TITLE, fields.title().cosines(messageWords));
        toAll.put(LinkFeature.MESSAGE_TO_BODY, fields.body().cosines(messageWords));
        toAll.put(LinkFeature.PATCH_TO_BODY, fields.body().cosines(patchWords));
        toAll.put(LinkFeature.CODE_TERMS, fields.code().cosines(names(message + " " + patch)));
        toAll.put(LinkFeature.NUMBER_IN_COMMIT, numbers(files, message + " " + joined(FileChange::added)));
        toAll.put(LinkFeature.SUBJECT_TO_TITLE, fields.title().cosines(subjectWords));
        toAll.put(LinkFeature.MESSAGE_TO_COMMENTS, fields.comments().cosines(messageWords));
        toAll.put(LinkFeature.PATCH_TO_TITLE, fields.title().cosines(patchWords));
        toAll.put(LinkFeature.PATCH_TO_COMMENTS, fields.comments().cosines(patchWords));
        toAll.put(LinkFeature.FILE_NAMES_TO_CODE_TERMS, fields.code().cosines(names(files)));
        toAll.put(LinkFeature.FILE_NAMES_TO_BODY, fields.body().cosines(words(files)));
    }

    Shortlist<Commit, Match> shortlist(Pool pool) {
        IntToDoubleFunction text = textScores();
        IntToDoubleFunction score = at -> 1 + text.applyAsDouble(at) + Dates.closeness(commit.time(), issues.get(at));
        return new Shortlist<>(commit, Lists.transform(pool.top(SHORTLISTED, score), this::match));
    }

    /** For each position, {@link LinkFeature#TEXT_SCORE}. The weights were set by hand: they need only get the right issue on the list. */
    private IntToDoubleFunction textScores() {
        float[] title = toAll(LinkFeature.MESSAGE_TO_TITLE);
        float[] body = toAll(LinkFeature.MESSAGE_TO_BODY);
        float[] patch = toAll(LinkFeature.PATCH_TO_BODY);
        float[] code = toAll(LinkFeature.CODE_TERMS);
        float[] number = toAll(LinkFeature.NUMBER_IN_COMMIT);
        return i -> 0.7 * title[i] + body[i] + patch[i] + 0.5 * code[i] + 0.5 * number[i];
    }

    private Match match(int position) {
        Issue issue = issues.get(position);
        String title = References.removedFrom(issue.title());
        SparseVector titleWeights = fields.title().weigh(words(title));
        Set<String> titleBigrams = Set.copyOf(Words.bigrams(Words.stems(title)));
        float sharedBigrams = Sets.intersection(titleBigrams, messageBigrams).size();
        Map<LinkFeature, Float> values = new EnumMap<>(LinkFeature.class);
        toAll.forEach((similarity, all) -> values.put(similarity, all[position]));
        values.put(LinkFeature.TEXT_SCORE, (float) textScores().applyAsDouble(position));
        values.put(LinkFeature.TITLE_IN_MESSAGE, covered(titleWeights, messageWords, SparseVector.EMPTY));
        values.put(LinkFeature.TITLE_IN_MESSAGE_OR_PATCH, covered(titleWeights, messageWords, patchWords));
        values.put(LinkFeature.TITLE_BIGRAMS_IN_MESSAGE, sharedBigrams / Math.max(1, titleBigrams.size()));
        values.put(LinkFeature.COMMIT_ID_IN_ISSUE, GivenAway.byCommitId(commit, issue) ? 1f : 0f);
        return Match.of(issue, values);
    }

    private float[] toAll(LinkFeature similarity) {
        return requireNonNull(toAll.get(similarity));
    }

    /** A number in a file's name counts as 1. Elsewhere it is often chance, and counts as 0.3. */
    private float[] numbers(String files, String elsewhere) {
        float[] numbered = new float[issues.size()];
        for (Matcher number = NUMBER.matcher(files + " " + elsewhere); number.find(); ) {
            for (int position : fields.byNumber().get(number.group())) {
                numbered[position] = files.contains(number.group()) ? 1 : 0.3f;
            }
        }
        return numbered;
    }

    private static float covered(SparseVector unit, SparseVector words, SparseVector moreWords) {
        double share = 0;
        for (int i = 0; i < unit.size(); i++) {
            if (words.get(unit.term(i)) > 0 || moreWords.get(unit.term(i)) > 0) {
                share += unit.value(i) * unit.value(i);
            }
        }
        return (float) share;
    }

    private String joined(Function<FileChange, String> text) {
        return commit.files().stream().map(text).collect(joining(" "));
    }

    static FieldIndexes indexes(Corpus corpus) {
        return corpus.derived(FieldIndexes.class, () -> {
            List<TermIndex> fields = corpus.tfIdf(Similarities::fields, 4, true);
            ListMultimap<String, Integer> byNumber = ArrayListMultimap.create();
            corpus.issues().forEach(issue -> byNumber.put(issue.number(), corpus.position(issue.key())));
            return new FieldIndexes(fields.get(0), fields.get(1), fields.get(2), fields.get(3), byNumber);
        });
    }

    private static List<SparseVector> fields(Issue issue) {
        String title = References.removedFrom(issue.title());
        String body = title + "\n" + References.removedFrom(issue.body());
        String comments = References.removedFrom(String.join("\n", issue.comments()));
        return List.of(words(title), words(body), words(comments), names(body + "\n" + comments));
    }

    private static SparseVector words(String text) {
        return Words.count(text).hashed();
    }

    /** Code terms left whole, such as {@code readBuffer}: far rarer than their stems. */
    private static SparseVector names(String text) {
        Counts names = new Counts();
        for (String name : Identifiers.unqualified(text)) {
            if (name.length() > 3 && CodeTerms.isCodeTerm(name)) {
                names.add(name.toLowerCase(Locale.ROOT), 1);
            }
        }
        return names.hashed();
    }
}
