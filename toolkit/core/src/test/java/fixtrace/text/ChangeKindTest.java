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
        "src/limits.h, # if defined(A), # if defined(B), code",
        "src/list.c, * sizeof(int));, * sizeof(long));, code",
        "src/list.c, /* why */ free(a);, /* why */ free(b);, code",
        "conf/server.xml, protocols=TLSv1.1, protocols=TLSv1.3, code",
        "conf/app.ini, min_tls_version = 1.1, min_tls_version = 1.3, code",
        "conf/app.ini, bind = 0.0.0.0, bind = 127.0.0.1, code",
        "conf/app.ini, timeout = 0.5, timeout = 1.5, code",
        "conf/app.ini, max_size = 90000000, max_size = 10000000, code",
        "compose.yml, image: redis:6.0, image: redis:6.2, dependency",
        "Dockerfile, USER root, USER nobody, code",
        "Dockerfile, FROM node:18, FROM node:20, dependency",
        "pom.xml, <url>http://a.example</url>, <url>https://a.example</url>, code",
        "requirements.txt, pycrypto, cryptography, dependency",
        "setup.cfg, version = 2.1.2, version = 3.0.0b0, docs-or-tests",
        "package.json, \"version\": \"1.0.0\", \"version\": \"1.0.1\", docs-or-tests",
        "shop/__init__.py, __version__ = \"1.0\", __version__ = \"1.1\", docs-or-tests",
        "VERSION, 1.0.0, 1.0.1, docs-or-tests",
        "auth_test.go, check(a), check(b), docs-or-tests"
    })
    void aChangeHasTheKindOfItsFile(String path, String removed, String added, String kind) {
        assertThat(ChangeKind.of(Samples.commit("Fix CVE-2020-1234", replacing(path, removed, added)))
                        .label())
                .isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({
        "<project>, 1.1, docs-or-tests",
        "<dependency>, 1.1, dependency",
        "<parent>, 1.1, dependency",
        "<parent>, 1.1-SNAPSHOT, docs-or-tests"
    })
    void theLinesAboveAVersionSayWhoseItIs(String above, String version, String kind) {
        List<String> added = List.of("<version>" + version + "</version>");
        List<String> before = List.of(above, "<artifactId>shop</artifactId>");
        Hunk hunk = new Hunk(3, List.of("<version>1.0</version>"), 3, added, before, List.of(), "");
        Commit commit = Samples.commit("Move on", FileChange.of("pom.xml", "pom.xml", List.of(hunk)));
        assertThat(ChangeKind.of(commit).label()).isEqualTo(kind);
    }

    @ParameterizedTest
    @CsvSource({"Bump net to v0.2.0, dependency", "Escape the title with the net library, code"})
    void anUpgradeMayAdaptALittleCode(String subject, String kind) {
        Commit commit = Samples.commit(
                subject, replacing("go.mod", "net v0.1.0", "net v0.2.0"), replacing("page.go", "a()", "b()"));
        assertThat(ChangeKind.of(commit).label()).isEqualTo(kind);
    }
}
