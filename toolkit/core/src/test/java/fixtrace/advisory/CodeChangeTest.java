package fixtrace.advisory;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeChangeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        true  | Keep paths under the root  | path.py              | join(p)            | safe_join(p)
        true  | Fix XSS and release 1.2.1  | page.js              | write(t)           | write(escape(t))
        true  | Escape titles              | news/views.py        | title              | escape(title)
        true  | Ask for a login            | config/security.yaml | open: true         | open: false
        true  | Refuse old protocols       | server.conf          | version TLSv1.1    | version TLSv1.3
        true  | Lower the limit            | limits.h             | # define MOST 99   | # define MOST 9
        true  | Listen at home             | server.py            | host = '0.0.0.0'   | host = '127.0.0.1'
        true  | Check the index            | deps/lua/bit.c       | n = -n;            | n = safe(n);
        true  | Require TLS 1.2            | server.go            | MinVersion: 0x0301 | MinVersion: 0x0303
        true  | Release the lock in 1.2    | shop.py              | old()              | new()
        false | Release shop-cli v1.4.2    | shop.py              | old()              | new()
        false | [3.2.x] Bumped version for 3.2.1 release. | shop.py | old()           | new()
        false | Ship it                    | shop.go              | Prerelease = "dev" | Prerelease = ""
        false | Explain the module         | shop.py              | '''A shop.'''      | '''The shop.'''
        false | Show the flaw              | t/cve.t              | ok(1);             | ok(2);
        false | A new logo                 | logo.png             | one                | other
        false | Release 1.2.0              | shop.py              | old()              | new()
        false | chore(release): v2.0.0-rc1 | shop.py              | old()              | new()
        false | Ship it                    | shop/__init__.py     | VERSION = (1, 2)   | VERSION = (1, 3)
        false | Ship it                    | version.h            | #define PATCH 3    | #define PATCH 4
        false | Ship it                    | shop.go              | const v = "1.2.0"  | const v = "1.2.1-rc1"
        false | Upgrade the parser         | go.mod               | parser v1.0.0      | parser v1.1.0
        false | THANKS: who helped         | docs/THANKS          | Ada                | Ada and Bob
        false | Say how to build           | docs/conf.py         | theme = a          | theme = b
        false | Test the escaping          | tests/test_page.py   | pass               | assert safe(t)
        false | Explain the limit          | limits.c             | // a limit         | // the limit
        false | Run on more machines       | .github/workflows/a.yml | os: a           | os: b
        """)
    void onlyWhatAltersTheProjectsWorkIsAChangeOfCode(
            boolean expected, String subject, String path, String before, String after, @TempDir Path folder)
            throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String start = writer.commit("Start", Map.of(path, before + "\n"));
            writer.branch("main", writer.commit(subject, Map.of(path, after + "\n"), start));
        }
        try (GitRepository repository = GitRepository.open(folder)) {
            assertThat(CodeChange.in(repository.commit("main"), repository)).isEqualTo(expected);
        }
    }
}
