package fixtrace.text;

import com.google.common.base.CharMatcher;
import fixtrace.model.Commit;
import fixtrace.model.Patterns;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * What a commit message says. Ids of commits are in lower case, and may be cut short.
 *
 * <p>The rules, in {@code message.yaml}, improve from release to release. So no built-in view asks here: a stored model needs
 * the words that it was trained on.
 */
public record Message(String text) {
    static final Patterns PATTERNS = new Patterns(Message.class, "message.yaml");

    private static final int FEWEST_WORDS = 3;
    public static final int SHORTEST_ID = 7;
    private static final int LONGEST_NAME = 60;

    /** A declaring phrase stands this near to its id, with room for a commit's address. */
    private static final int REACH = 120;

    /** What a message says of an earlier commit that it completes or repairs. */
    public record Declaration(Kind kind, String id) {
        /** What the author says of the earlier commit. */
        public enum Kind {
            FOLLOWS,
            REPAIRS,
            MISSED;

            public String label() {
                return name().toLowerCase(Locale.ROOT);
            }
        }
    }

    public static Message of(String text) {
        return new Message(text);
    }

    /** The subject as a commit's copies share it: in lower case, without a branch's name, "backport" or a request's number. */
    public String bareSubject() {
        String lower = Commit.firstLine(text).strip().toLowerCase(Locale.ROOT);
        boolean framed = lower.startsWith("[") || lower.startsWith("backport") || lower.endsWith(")");
        return framed ? PATTERNS.replace("around-a-subject", lower, "") : lower;
    }

    /**
     * What the copies of a commit keep of its message: the subject, or if that is trivial all but the trailers, without letter
     * case and layout. Empty if that is trivial too.
     */
    public Optional<String> gist() {
        String prose = Trailers.removedFrom(text);
        return unlessTrivial(Commit.firstLine(prose)).or(() -> unlessTrivial(prose));
    }

    /** Unrelated commits share a tool's stock phrase, or under three words with no issue's key or number among them. */
    private static Optional<String> unlessTrivial(String text) {
        String plain = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ').toLowerCase(Locale.ROOT);
        Stream<MatchResult> words = PATTERNS.get("word").matcher(plain).results();
        boolean saysEnough =
                words.limit(FEWEST_WORDS).count() == FEWEST_WORDS || PATTERNS.finds("telling-number", plain);
        return saysEnough && !PATTERNS.finds("stock-phrase", plain) ? Optional.of(plain) : Optional.empty();
    }

    /** The first seven of each run of hexadecimal digits, other than in Subversion's trailer. It is quick, and most messages have none. */
    public List<String> startsOfIds() {
        int subversion = text.indexOf("git-svn-id:");
        int end = subversion < 0 || text.indexOf('\n', subversion) >= 0 ? text.length() : subversion;
        List<String> starts = new ArrayList<>();
        for (int at = 0, digits = 0; at < end; at++) {
            digits = HexFormat.isHexDigit(text.charAt(at)) ? digits + 1 : 0;
            if (digits == SHORTEST_ID) {
                starts.add(text.substring(at + 1 - digits, at + 1).toLowerCase(Locale.ROOT));
            }
        }
        return starts;
    }

    /** All that looks like the id of a commit. Only the repository can tell which are. */
    public List<String> commitIds() {
        return PATTERNS.all("commit-id", text);
    }

    /** The commits that it says it was cherry-picked from. */
    public List<String> pickedFrom() {
        return allAfter("picked", "picked-from");
    }

    /** The commits that it says it reverts. */
    public List<String> reverted() {
        return allAfter("revert", "reverted");
    }

    /** The subject in {@code Revert "..."}, in lower case. */
    public Optional<String> revertedSubject() {
        return first("reverted-subject");
    }

    /** The subject in {@code Reapply "..."} or {@code Revert "Revert "...""}: that of a change that is applied again. */
    public Optional<String> reappliedSubject() {
        return first("reapplied-subject");
    }

    public boolean isRevert() {
        return first("revert").isPresent() || !reverted().isEmpty();
    }

    /** The commits that it names after a phrase such as "follow-up to" or "Fixes:". */
    public List<Declaration> declarations() {
        List<Declaration> found = new ArrayList<>();
        int endOfLast = -1;
        for (Matcher id = PATTERNS.get("commit-id").matcher(text); id.find(); ) {
            boolean listed = endOfLast >= 0 && PATTERNS.finds("between-ids", text.substring(endOfLast, id.start()));
            Optional<Declaration.Kind> kind =
                    listed ? Optional.of(found.get(found.size() - 1).kind()) : kindBefore(id.start());
            if (kind.isPresent()) {
                found.add(new Declaration(kind.get(), id.group().toLowerCase(Locale.ROOT)));
                endOfLast = id.end();
            }
        }
        return found;
    }

    private Optional<Declaration.Kind> kindBefore(int position) {
        String before = text.substring(Math.max(0, position - REACH), position);
        Matcher phrase = PATTERNS.get("declaring-phrase").matcher(before);
        Stream<Declaration.Kind> kinds = phrase.find() ? Stream.of(Declaration.Kind.values()) : Stream.empty();
        return kinds.filter(kind -> phrase.group(kind.label()) != null).findFirst();
    }

    /** The subject that follows {@code fixup!}, {@code squash!} or {@code amend!}, in lower case. */
    public Optional<String> fixedUpSubject() {
        return first("fixed-up-subject");
    }

    /** All that may name an issue, in order. Only a tracker can tell which do. */
    public List<IssueMention> issues() {
        return IssueMention.in(text);
    }

    /** The numbers of the pull or merge requests that the commit merges or squashes. */
    public List<String> requests() {
        return PATTERNS.all("request", text);
    }

    /** The distinct ids of advisories, even in trailers, spelt as in {@code CVE-2020-1234}. */
    public List<String> advisories() {
        List<String> ids = new ArrayList<>();
        for (Matcher id = PATTERNS.get("advisory").matcher(text); id.find(); ) {
            String spelt = id.group("year") == null
                    ? id.group().replace('_', '-')
                    : String.join("-", id.group("database"), id.group("year"), id.group("number"));
            ids.add(spelt.toUpperCase(Locale.ROOT));
        }
        return ids.stream().distinct().toList();
    }

    /** Whether it has an advisory's id, or is what GitHub writes when an advisory's private fork is merged. */
    public boolean refersToAnAdvisory() {
        return !advisories().isEmpty() || PATTERNS.finds("private-fork", text);
    }

    /**
     * Whether it names one of some advisories, whatever form their ids have. An id counts only whole: CVE-2020-12345 does not
     * name CVE-2020-1234. A whole database has too many to search for each, so every short run of words is looked up.
     *
     * @param ids in upper case
     */
    public boolean namesAnyOf(Set<String> ids) {
        String upper = text.toUpperCase(Locale.ROOT);
        Stream<MatchResult> found = PATTERNS.get("edge").matcher(upper).results();
        int[] edges = found.mapToInt(MatchResult::start).toArray();
        for (int first = 0; first < edges.length; first++) {
            int start = first == 0 ? 0 : edges[first - 1] + 1;
            for (int last = first; last < edges.length && edges[last] - start <= LONGEST_NAME; last++) {
                if (edges[last] > start && ids.contains(upper.substring(start, edges[last]))) {
                    return true;
                }
            }
        }
        return advisories().stream().anyMatch(ids::contains);
    }

    /** Whether it tells its reader of a vulnerability. Words that have an everyday meaning count only in a telling phrase. */
    public boolean discloses() {
        String prose = Trailers.removedFrom(text).toLowerCase(Locale.ROOT);
        return !advisories().isEmpty() || PATTERNS.finds("flaw", prose);
    }

    /** The matches of a pattern that needs a word. Looking for the word first saves most of the time. */
    private List<String> allAfter(String word, String pattern) {
        return text.toLowerCase(Locale.ROOT).contains(word) ? PATTERNS.all(pattern, text) : List.of();
    }

    /** The first group of a pattern that the message starts with. */
    private Optional<String> first(String pattern) {
        Matcher match = PATTERNS.get(pattern).matcher(text);
        return match.lookingAt() ? Optional.of(match.group(1).toLowerCase(Locale.ROOT)) : Optional.empty();
    }
}
