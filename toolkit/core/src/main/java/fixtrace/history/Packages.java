package fixtrace.history;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import fixtrace.history.Releases.Tag;
import fixtrace.model.FileRole;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Which releases are of the packages that a commit changes. A series of tags that is named after a package's folder releases that
 * folder, and the project's own tags release all the rest.
 */
final class Packages {
    private static final Pattern MANIFEST = Pattern.compile(
            "package\\.json|cargo\\.toml|go\\.mod|pom\\.xml|build\\.gradle(\\.kts)?|setup\\.py|pyproject\\.toml|composer\\.json"
                    + "|chart\\.yaml|pubspec\\.yaml|mix\\.exs|.+\\.(gemspec|csproj)",
            Pattern.CASE_INSENSITIVE);

    /** Under these, a folder is a package with or without a manifest. */
    private static final Set<String> HOMES = Set.of("packages/", "crates/");

    private static final int DEEPEST_FOLDER = 3;
    private static final Duration YEAR = Duration.ofDays(365);

    private final History history;

    /** Sets of positions among the releases. A folder ends with a slash. */
    private final Map<String, BitSet> ofFolder = new HashMap<>();

    private final BitSet ofProject = new BitSet();
    private final Map<String, BitSet> ofCommit = new ConcurrentHashMap<>();
    private final Interner<BitSet> distinct = Interners.newStrongInterner();

    Packages(History history, List<Tag> releases) {
        this.history = history;
        List<Tag> oldestFirst =
                releases.stream().sorted(Comparator.comparing(Tag::time)).toList();
        ListMultimap<String, Tag> series =
                Multimaps.index(oldestFirst, tag -> tag.version().series());
        Map<String, List<String>> folders = new HashMap<>();
        if (series.keySet().size() > 1) {
            Multimaps.asMap(series).forEach((name, tags) -> folders.put(name, folders(name, tags)));
        }
        // The project's main series is the longest that has no folder. Tags without a name count fourfold, being the
        // usual spelling.
        List<Tag> main = series.keySet().stream()
                .filter(name -> folders.getOrDefault(name, List.of()).isEmpty())
                .max(Comparator.comparingInt(name -> series.get(name).size() * (name.isEmpty() ? 4 : 1)))
                .map(series::get)
                .orElse(List.of());
        for (int at = 0; at < releases.size(); at++) {
            Tag tag = releases.get(at);
            List<String> own = folders.getOrDefault(tag.version().series(), List.of());
            for (String folder : own) {
                ofFolder.computeIfAbsent(folder, unused -> new BitSet()).set(at);
            }
            Tag firstOfSeries = series.get(tag.version().series()).get(0);
            ofProject.set(at, own.isEmpty() && (!runsBeside(tag, main) || takesOver(firstOfSeries, main)));
        }
        ofFolder.values().forEach(own -> addThoseOfTheProject(own, releases));
        if (ofProject.isEmpty()) {
            ofProject.set(0, releases.size());
        }
    }

    boolean isOfProject(int release) {
        return ofProject.get(release);
    }

    /** A package comes with the project before its first tag, and after its last if the project went on for two years without another. */
    private void addThoseOfTheProject(BitSet own, List<Tag> releases) {
        List<Instant> times =
                own.stream().mapToObj(at -> releases.get(at).time()).sorted().toList();
        Instant last = times.get(times.size() - 1);
        boolean ended =
                ofProject.stream().anyMatch(at -> releases.get(at).time().isAfter(last.plus(YEAR.multipliedBy(2))));
        for (int at : ofProject.stream().toArray()) {
            Instant time = releases.get(at).time();
            if (time.isBefore(times.get(0)) || (ended && time.isAfter(last))) {
                own.set(at);
            }
        }
    }

    /** Where the package of that name is at its highest version, and was at its first. None if it has become the whole project. */
    private List<String> folders(String series, List<Tag> tags) {
        Comparator<Tag> byMajor = Comparator.comparing(Packages::major);
        List<String> last =
                series.isEmpty() ? List.of() : foldersAt(Collections.max(tags, byMajor.thenComparing(Tag::time)));
        return last.isEmpty()
                ? last
                : ImmutableSet.<String>builder()
                        .addAll(last)
                        .addAll(foldersAt(tags.get(0)))
                        .build()
                        .asList();
    }

    /** The folder of {@code @acme/server} is called server or acme-server. */
    private List<String> foldersAt(Tag tag) {
        String series = tag.version().series();
        List<String> names = series.startsWith("@")
                ? List.of(
                        series.substring(series.indexOf('/') + 1),
                        series.substring(1).replace('/', '-'))
                : List.of(series);
        return history.paths(tag.commit().id(), DEEPEST_FOLDER).stream()
                .filter(path -> names.stream().anyMatch(name -> isPackage(path, "/" + name + "/")))
                .map(Packages::folder)
                .distinct()
                .toList();
    }

    private static boolean isPackage(String path, String name) {
        String folder = folder(path);
        if (!("/" + folder).regionMatches(true, folder.length() + 1 - name.length(), name, 0, name.length())) {
            return false;
        }
        return HOMES.contains(folder.substring(0, folder.length() + 1 - name.length()))
                || MANIFEST.matcher(path.substring(folder.length())).matches();
    }

    private static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /**
     * Whether a tag counts something else, such as an ABI or an installer: the main series goes on around it, with other major numbers.
     * A series that only renames the main one does not.
     */
    private static boolean runsBeside(Tag tag, List<Tag> main) {
        if (main.get(0).version().series().equals(tag.version().series())) {
            return false;
        }
        if (tag.name().startsWith("@")) {
            // Another package, whose folder has another name.
            return main.get(main.size() - 1).time().isAfter(tag.time());
        }
        List<Tag> near = main.stream()
                .filter(other ->
                        Duration.between(other.time(), tag.time()).abs().compareTo(YEAR) < 0)
                .toList();
        boolean afterItsStart = main.get(0).time().isBefore(tag.time());
        boolean beforeItsEnd = main.get(main.size() - 1).time().isAfter(tag.time());
        return afterItsStart
                && beforeItsEnd
                && !near.isEmpty()
                && near.stream()
                        .noneMatch(other ->
                                other.version().major().equals(tag.version().major()));
    }

    /** Whether a series starts with the main one's next major version. The old name may go on, for old lines. */
    private static boolean takesOver(Tag first, List<Tag> main) {
        return !first.name().startsWith("@")
                && main.stream()
                        .filter(earlier -> earlier.time().isBefore(first.time()))
                        .map(Packages::major)
                        .max(Comparator.naturalOrder())
                        .equals(Optional.of(major(first).subtract(BigInteger.ONE)));
    }

    private static BigInteger major(Tag tag) {
        return new BigInteger(tag.version().major());
    }

    /** The releases of the packages whose source a commit changes; or, if it changes no source, whose other files. */
    BitSet releasesOf(String commit) {
        return ofFolder.isEmpty() ? ofProject : ofCommit.computeIfAbsent(commit, id -> distinct.intern(byFiles(id)));
    }

    private BitSet byFiles(String commit) {
        Collection<String> paths = history.changedFiles(commit).files().keySet();
        List<String> source = paths.stream()
                .filter(path -> FileRole.of(path) == FileRole.SOURCE)
                .toList();
        BitSet releases = new BitSet();
        for (String path : source.isEmpty() ? paths : source) {
            String folder = folder(path);
            while (!folder.isEmpty() && !ofFolder.containsKey(folder)) {
                folder = folder(folder.substring(0, folder.length() - 1));
            }
            releases.or(ofFolder.getOrDefault(folder, ofProject));
        }
        return paths.isEmpty() ? ofProject : releases;
    }
}
