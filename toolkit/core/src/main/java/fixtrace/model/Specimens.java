package fixtrace.model;

import com.google.common.collect.Lists;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Made-up commits and issues that between them touch every built-in view and linker. Changing them changes every pin. */
public final class Specimens {
    private static final Instant START = Instant.parse("2020-01-01T00:00:00Z");

    /** Each follows the one before it. */
    public static final List<Commit> COMMITS = List.of(
            commit(
                    "aaaaaaa1",
                    0,
                    "ada",
                    "SHOP-101: Fix XXE in the XmlReader (CVE-2020-1234)\n\nExternal entities aren't resolved any more, see https://example.org/a and #7.\n\nSigned-off-by: Ada <ada@example.org>",
                    change(
                            "src/main/XmlReader.java",
                            10,
                            "factory.setExpandEntities(true);\nelse\n}",
                            "factory.setExpandEntities(false);\nrejectDoctype(INPUT_STREAM, 42);\nlog.warn(_reason);"),
                    change("docs/security.md", 3, "", "Untrusted documents are validated before parsing.")),
            commit(
                    "bbbbbbb2",
                    1,
                    "ada",
                    "Oops, fix the reader again: follow-up to aaaaaaa1 for SHOP-101",
                    change(
                            "src/main/XmlReader.java",
                            11,
                            "rejectDoctype(INPUT_STREAM, 42);",
                            "factory.setExpandEntities(true);\nlog.warn(_reason);\nstd::limit(maxEntityDepth);")),
            commit(
                    "ccccccc3",
                    30,
                    "ada",
                    "Add tests of the entity limit in readers",
                    change("src/test/XmlReader101Test.java", 1, "", "assertRejected(maxEntityDepth, \"malicious\");"),
                    change("src/main/XmlReader.java", 300, "log.warn(_reason);", ""),
                    change("web/cart_spec.rb", 1, "checkCart()", "expect(cart.total).to eq(102)")),
            commit(
                    "ddddddd4",
                    900,
                    "eve",
                    "Refactor caf\u00e9 cartTotal for HTTPServer v2.10; escape coupons (#8)\n\ngit-svn-id: https://example.org/svn@17",
                    change(
                            "web/cart.js",
                            200,
                            "let cartTotal = coupon.value\nreturn",
                            "const cartTotal = escapeHtml(coupon.value)"),
                    change("server/cart.go", 40, "total := sum(items)", "checkCart()"),
                    change("pom.xml", 5, "<version>2.9</version>", "<version>2.10</version>")),
            commit(
                    "eeeeeee5",
                    901,
                    "eve",
                    "Update the changelog",
                    change("CHANGELOG.md", 1, "", "Coupons are escaped.\ncheckCart()")));

    /** The second commit once more, as another child of the first. */
    public static final Commit BACKPORT = commit(
            "fffffff6",
            50,
            "eve",
            COMMITS.get(1).message(),
            COMMITS.get(1).files().get(0));

    public static final Map<String, String> TAGS =
            Map.of("v2.9.0", "aaaaaaa1", "v2.9.1", "fffffff6", "v2.10.0", "eeeeeee5");

    public static final List<String> RELEASE_NOTES = List.of(
            "## 2.10.0", "- Carts have a total.", "## [2.9.1] - 2020-01-03", "### Security", "- The reader is fixed.");

    public static final List<Issue> ISSUES = List.of(
            new Issue(
                    "SHOP-101",
                    "XmlReader resolves external entities",
                    "A malicious DOCTYPE reads /etc/passwd through setExpandEntities. See SHOP-102.",
                    List.of("Fixed in aaaaaaa1.", "An XXE attack, CVE-2020-1234."),
                    START.minus(Duration.ofDays(3)),
                    START.plus(Duration.ofDays(1))),
            new Issue(
                    "SHOP-102",
                    "Cart total ignores coupons",
                    "cartTotal is wrong when coupon.value holds HTML.",
                    List.of(),
                    START.plus(Duration.ofDays(20)),
                    null),
            new Issue(
                    "acme/shop#7",
                    "Readers need an entity limit",
                    "",
                    List.of("What about maxEntityDepth in the changelog?"),
                    null,
                    null));

    private Specimens() {}

    /** Whether a reader asks any of the commits for more than their words. */
    public static boolean linesAreReadBy(Consumer<Commit> reader) {
        AtomicBoolean asked = new AtomicBoolean();
        for (Commit commit : COMMITS) {
            List<FileChange> watched = Lists.transform(commit.files(), file -> file.watched(() -> asked.set(true)));
            reader.accept(
                    new Commit(commit.repo(), commit.id(), commit.message(), commit.time(), commit.author(), watched));
        }
        return asked.get();
    }

    private static Commit commit(String id, int hours, String author, String message, FileChange... files) {
        return new Commit("acme/shop", id, message, START.plus(Duration.ofHours(hours)), author, List.of(files));
    }

    private static FileChange change(String path, int line, String removed, String added) {
        List<String> before = List.of("open(session);");
        List<String> after = List.of("close(session);");
        String heading = "void handle(Request request) {";
        Hunk hunk = new Hunk(line, removed.lines().toList(), line, added.lines().toList(), before, after, heading);
        return FileChange.of(path, path, List.of(hunk));
    }
}
