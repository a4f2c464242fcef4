package fixtrace.text;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.Samples;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangeKindTest {
    private static FileChange replacing(String path, String removed, String added) {
        return FileChange.of(path, path, List.of(new Hunk(1, List.of(removed), 1, List.of(added))));
    }

    @ParameterizedTest
    @CsvSource({
        "src/auth.go, check(a), check(b), code",
        "src/security.c, #define MAX 10, #define MAX 5, code",
        "src/limits.h, # define MAX 10, # define MAX 5, code",
        "lib/shop.rb, # include Cart, # include Basket, docs-or-tests",
        "config/security.yaml, open: true, open: false, code",
        "src/list.c, *next = 0;, *next = 1;, code",
        "conf/web.xml, <debug>true</debug>, <debug>false</debug>, code",
        "CMakeLists.txt, add(a), add(b), code",
        "go.mod, net v0.1.0, net v0.2.0, dependency",
        "vendor/net/http.go, check(a), check(b), dependency",
        "hack/runc.installer, VERSION=v1.1.4, VERSION=v1.1.5, dependency",
        "src/site/xdoc/security.xml, one, two, docs-or-tests",
        "CHANGELOG, one, two, docs-or-tests",
        "src/Reader.java, * Reads., * Reads safely., docs-or-tests",
        ".github/scripts/a.py, # Reads., # Reads safely., docs-or-tests",
        ".github/workflows/a.yml, run: a, run: b, code",
        "auth_test.go, check(a), check(b), docs-or-tests"
    })
    void aChangeHasTheKindOfItsFile(String path, String removed, String added, String kind) {
        assertThat(ChangeKind.of(Samples.commit("Fix CVE-2020-1234", replacing(path, removed, added)))
                        .label())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({"Bump net to v0.2.0, dependency", "Escape the title with the net library, code"})
    void anUpgradeMayAdaptALittleCode(String subject, String kind) {
        Commit commit = Samples.commit(
                subject, replacing("go.mod", "net v0.1.0", "net v0.2.0"), replacing("page.go", "a()", "b()"));
        assertThat(ChangeKind.of(commit).label()).isEqualTo(kind);
    }
}
