package fixtrace.advisory;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import fixtrace.source.file.DataFiles;
import fixtrace.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an OSV record says of commits. */
public final class Advisory {
    /** How a record comes to name a commit. */
    public enum Role {
        FIX_LINK("is linked as the fix", true),
        RANGE_END("ends the affected range", true),
        PLAIN_LINK("is linked, and no other commit is called the fix", true),
        VERSION_TAG("is where the fixed version was tagged", false),
        AFFECTED("is called affected or introducing", false),
        BESIDE_THE_FIX("is linked, but not as the fix", false),
        OTHER_PROJECT("is of another project", false),
        WITHDRAWN("is named by a withdrawn record", false);

        public final String words;
        public final boolean meansAFix;

        Role(String words, boolean meansAFix) {
            this.words = words;
            this.meansAFix = meansAFix;
        }
    }

    /**
     * A commit that a record names.
     *
     * @param inPullRequest whether the link shows it as one of a pull request's commits
     */
    public record Mention(Advisory advisory, CommitLink commit, Role role, boolean inPullRequest) {
        public String inWords(String remark) {
            return "%s: %.10s of %s %s".formatted(advisory.id(), commit.id(), commit.place(), remark);
        }
    }

    /** @param commit null if the URL shows none */
    private record Reference(
            String type, String url, @Nullable CommitLink commit) {}

    private static final Pattern REQUEST =
            Pattern.compile("/([^/]++)(?:/-)?/(?:pulls?|pull-requests|merge_requests)/(\\d++)");

    /** The types of reference under which databases file a fix when they do not say so. */
    private static final Set<String> PLAIN_TYPES = Set.of("WEB", "ADVISORY", "");

    private static final Pattern AFFECTED_IN_PROSE =
            Pattern.compile("(?i)\\b(?:introduc\\w++|affect\\w++|up to|through|since|as of)"
                    + "(?:\\W++(?:in|by|with|at|and|including|the|git|commit|revision|version|v?\\d++(?:\\.\\d++)++)\\b)*+\\W++"
                    + "(?:\\S*/commit/)?(\\p{XDigit}{7,40}+)\\b");

    /** As in "the fix was introduced in commit ...". */
    private static final Pattern OF_THE_FIX =
            Pattern.compile("(?i)\\b(fix(e[sd])?|patch(e[sd])?|resolve[sd]?|addressed|mitigat\\w++|remed\\w++)\\b");

    /** Where a repository publishes its own advisories, on GitHub. */
    private static final Pattern ADVISORY_PAGE = Pattern.compile("(?i)/([^/]++)/security/advisories/");

    /** Its id, its aliases, and the ids of the records upstream of it. */
    public final List<String> names;

    public final List<String> related = new ArrayList<>();

    /** What may be the ids of commits in its text. */
    public final List<String> commitsInText;

    /** The pull and merge requests that it links to, as {@code shop#12}. */
    public final Set<String> requests = new HashSet<>();

    /** Each commit that it links to, or that ends one of its ranges. */
    public final List<Mention> mentions = new ArrayList<>();

    /** The ids, perhaps cut short, of the commits that it calls affected or introducing. */
    public final Set<String> affectedCommits = new HashSet<>();

    public final List<String> firstAffectedVersions;
    public final boolean withdrawn;

    public Advisory(JsonNode record) {
        names = namesOf(record);
        record.path("related").forEach(name -> related.add(name.asText()));
        commitsInText = Message.of(record.path("details").asText()).commitIds();
        firstAffectedVersions = record.path("affected").findValuesAsText("introduced");
        withdrawn = !List.of("", "null", "~").contains(record.path("withdrawn").asText());
        for (String url : record.path("references").findValuesAsText("url")) {
            Matcher request = REQUEST.matcher(url);
            if (request.find()) {
                requests.add(nameOf(request.group(1)) + "#" + request.group(2));
            }
        }
        List<Reference> references = new ArrayList<>();
        Set<String> guesses = foundByModel(record);
        for (JsonNode reference : record.path("references")) {
            String url = reference.path("url").asText();
            Optional<CommitLink> commit = CommitLink.in(url).filter(link -> !guesses.contains(link.id()));
            references.add(new Reference(typeOf(reference), url, commit.orElse(null)));
        }
        readAffected(record, references);
        readLinks(references, ownRepositories(record, references));
        readRangeEnds(record);
    }

    /** The commits that {@code trace} added to a record. They are no labels, and no evidence. */
    static Set<String> foundByModel(JsonNode record) {
        JsonNode commits = record.path("database_specific").path(OsvRecord.OURS).path("commits");
        return Streams.stream(commits).map(JsonNode::asText).collect(toSet());
    }

    private static List<String> namesOf(JsonNode record) {
        List<String> names = Lists.newArrayList(record.path("id").asText().strip());
        for (String field : List.of("aliases", "upstream")) {
            record.path(field).forEach(name -> names.add(name.asText()));
        }
        return names;
    }

    private void readAffected(JsonNode record, List<Reference> references) {
        JsonNode affected = record.path("affected");
        List<String> ids = new ArrayList<>(firstAffectedVersions);
        ids.addAll(affected.findValuesAsText("last_affected"));
        for (String clause : record.path("details").asText().split("[.,;]\\s| and (?!including)", -1)) {
            Matcher said = AFFECTED_IN_PROSE.matcher(clause);
            if (said.find()
                    && !OF_THE_FIX.matcher(clause).region(0, said.start()).find()) {
                ids.add(said.group(1));
            }
        }
        affected.forEach(one -> one.path("versions").forEach(version -> ids.add(version.asText())));
        for (Reference reference : references) {
            if (reference.type().equals("INTRODUCED") && reference.commit != null) {
                ids.add(reference.commit.id());
            }
        }
        for (String id : ids) {
            if (id.matches("\\p{XDigit}{7,40}")) {
                affectedCommits.add(id.toLowerCase(Locale.ROOT));
            }
        }
    }

    private void readLinks(List<Reference> references, Set<String> own) {
        boolean saysWhichIsTheFix =
                references.stream().anyMatch(link -> link.type.equals("FIX") && link.commit != null);
        for (Reference reference : references) {
            CommitLink link = reference.commit();
            if (link == null) {
                continue;
            }
            Role role = Role.PLAIN_LINK;
            if (reference.type().equals("FIX")) {
                role = Role.FIX_LINK;
            } else if (saysWhichIsTheFix || !PLAIN_TYPES.contains(reference.type())) {
                role = Role.BESIDE_THE_FIX;
            } else if (!own.isEmpty() && !own.contains(nameOf(link.repository()))) {
                role = Role.OTHER_PROJECT;
            }
            add(link, role, REQUEST.matcher(reference.url()).find());
        }
    }

    /** The names, without their owners, of the repositories that the record says are affected. None if it does not say. */
    private static Set<String> ownRepositories(JsonNode record, List<Reference> references) {
        Set<String> own = new HashSet<>();
        record.path("affected").findValuesAsText("repo").forEach(url -> own.add(nameOf(url)));
        Set<String> packageWords = new HashSet<>();
        for (JsonNode affected : record.path("affected")) {
            String name = affected.path("package").path("name").asText().toLowerCase(Locale.ROOT);
            packageWords.addAll(List.of(name.split("[/:]", -1)));
            if (name.matches("(github|gitlab)\\.com/[^/]+/.+")) {
                own.add(name.split("/", -1)[2]);
            }
        }
        for (Reference reference : references) {
            String url = reference.url();
            ADVISORY_PAGE.matcher(url).results().forEach(page -> own.add(nameOf(page.group(1))));
            if (reference.type().equals("PACKAGE") && url.matches("(?i)https?://git(hub|lab)\\.com/.+")) {
                own.add(nameOf(url));
            }
            if (reference.commit != null && packageWords.contains(nameOf(reference.commit.repository()))) {
                own.add(nameOf(reference.commit.repository()));
            }
        }
        return own;
    }

    /** For a CVE, osv.dev turns each fixed version into the commit of its tag, and keeps the versions beside the range. */
    private void readRangeEnds(JsonNode record) {
        for (JsonNode range : record.path("affected").findParents("repo")) {
            JsonNode origin = range.path("database_specific");
            boolean fromVersions = origin.has("extracted_events") || origin.has("versions");
            if (typeOf(range).equals("GIT")) {
                for (String id : range.path("events").findValuesAsText("fixed")) {
                    CommitLink end = new CommitLink(range.path("repo").asText(), id);
                    if (!callsAFix(end)) {
                        add(end, fromVersions ? Role.VERSION_TAG : Role.RANGE_END, false);
                    }
                }
            }
        }
    }

    private void add(CommitLink commit, Role role, boolean inPullRequest) {
        boolean affected = affectedCommits.stream().anyMatch(commit::hasId);
        Role said = withdrawn ? Role.WITHDRAWN : affected ? Role.AFFECTED : role;
        if (said.meansAFix || mentions.stream().noneMatch(own -> own.role == said && own.commit.hasId(commit.id()))) {
            mentions.add(new Mention(this, commit, said, inPullRequest));
        }
    }

    private static String typeOf(JsonNode node) {
        return node.path("type").asText().strip().toUpperCase(Locale.ROOT);
    }

    public static String nameOf(String repository) {
        return DataFiles.lastPart(repository.replaceFirst("[#?].*", "")).toLowerCase(Locale.ROOT);
    }

    public String id() {
        return names.get(0);
    }

    /** Those of its {@link #mentions} that mean a fix. */
    public List<Mention> fixMentions() {
        return mentions.stream().filter(mention -> mention.role.meansAFix).toList();
    }

    private boolean callsAFix(CommitLink commit) {
        return mentions.stream().anyMatch(own -> own.role.meansAFix && own.commit.hasId(commit.id()));
    }

    /** Whether it says that a commit which another record of the same flaw names is not the fix. */
    public boolean contradicts(Mention other) {
        boolean isBeside = other.role == Role.PLAIN_LINK
                && mentions.stream()
                        .anyMatch(own -> own.role == Role.BESIDE_THE_FIX && own.commit.hasId(other.commit.id()));
        return !callsAFix(other.commit) && (isBeside || affectedCommits.stream().anyMatch(other.commit::hasId));
    }

    boolean isNamedIn(String message) {
        Stream<String> upperCase = names.stream().map(name -> name.toUpperCase(Locale.ROOT));
        return Message.of(message).namesAnyOf(upperCase.collect(toSet()));
    }
}
