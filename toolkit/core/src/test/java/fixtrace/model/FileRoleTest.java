package fixtrace.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileRoleTest {
    private static FileChange file(String path) {
        return FileChange.of(path, path, List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/Shop.java            | SOURCE        | SOURCE
            src/latest.C             | SOURCE        | SOURCE
            src/security.c           | SOURCE        | SOURCE
            news/views.py            | SOURCE        | DOCUMENTATION
            src/ShopTest.java        | TEST          | TEST
            pkg/testdata/a.json      | TEST          | TEST
            t/t1000-read.sh          | TEST          | SOURCE
            conftest.py              | TEST          | SOURCE
            docs/conf.py             | DOCUMENTATION | DOCUMENTATION
            .github/SECURITY.md      | DOCUMENTATION | DOCUMENTATION
            changes/12.bugfix        | DOCUMENTATION | DOCUMENTATION
            ChangeLog                | DOCUMENTATION | DOCUMENTATION
            license.json             | OTHER         | OTHER
            LICENSE                  | DOCUMENTATION | OTHER
            web/package-lock.json    | MANIFEST      | MANIFEST
            tests/requirements.txt   | MANIFEST      | MANIFEST
            vendor/a/a_test.go       | VENDORED      | VENDORED
            static/app.min.js        | VENDORED      | VENDORED
            .github/workflows/ci.yml | AUXILIARY     | OTHER
            .ci/build.sh             | AUXILIARY     | SOURCE
            static/logo.png          | AUXILIARY     | OTHER
            .htaccess                | OTHER         | OTHER
            CMakeLists.txt           | OTHER         | OTHER
            config/security.yaml     | OTHER         | DOCUMENTATION
            """)
    void aPathHasOneRoleAndTheViewsKeepTheirs(String path, FileRole role, FileRole frozen) {
        assertThat(FileRole.of(path)).isEqualTo(role);
        assertThat(file(path).role()).isEqualTo(frozen);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            oci/spec.go                          | SOURCE
            src/link/cost_spec_definition.rs     | SOURCE
            lib/rubygems/spec_fetcher.rb         | SOURCE
            pkg/specs/load.go                    | SOURCE
            src/jit/JIT.cpp                      | SOURCE
            src/speed_test_server.c              | SOURCE
            src/main/java/a/test/Runner.java     | SOURCE
            src/main/java/a/vendor/Db.java       | SOURCE
            app/Controllers/TestController.php   | SOURCE
            app/docs/views.py                    | SOURCE
            app/views/news/show.slim             | SOURCE
            src/dist/normal.rs                   | SOURCE
            internal/deps/graph.go               | SOURCE
            config/news.yaml                     | OTHER
            config/routes.map                    | OTHER
            config/blocklist.txt                 | OTHER
            db/changelog/master.xml              | OTHER
            lang/it-IT.json                      | OTHER
            bin/security                         | OTHER
            spec/models/shop_spec.rb             | TEST
            app/models/shop.test.js              | TEST
            src/shop.spec.ts                     | TEST
            web/__tests__/shop.js                | TEST
            src/test/java/a/Shop.java            | TEST
            itests/src/main/java/a/Shop.java     | TEST
            src/it/ShopIT.java                   | TEST
            web/dist/shop.js                     | VENDORED
            deps/lua/lapi.c                      | VENDORED
            lib/bundler/vendor/thor.rb           | VENDORED
            web/docs/index.xml                   | DOCUMENTATION
            src/changes/changes.xml              | DOCUMENTATION
            debian/NEWS                          | DOCUMENTATION
            """)
    void aWordInAPathCountsOnlyWhereAConventionPutsIt(String path, FileRole role) {
        assertThat(FileRole.of(path)).isEqualTo(role);
    }

    @Test
    void aTestMayBeSourceCodeToo() {
        assertThat(file("tests/test_shop.py")).matches(FileChange::isTest).matches(FileChange::isSource);
        assertThat(file("tests/shop.json").isSource()).isFalse();
        assertThat(file("src/contest.py").isTest()).isFalse();
    }
}
