package fixtrace.experiment.facts;

import static org.assertj.core.api.Assertions.assertThat;

import fixtrace.experiment.data.NamedFix;
import fixtrace.history.History;
import fixtrace.source.git.GitRepository;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FactsTest {
    @TempDir
    Path folder;

    private List<String> answers(Fact fact, NamedFix... fixes) {
        try (GitRepository repository = GitRepository.open(folder)) {
            List<String> ids = List.of(fixes).stream().map(NamedFix::commit).toList();
            return fact.check(History.of(repository, GitRepository.ALL, ids), List.of(fixes)).stream()
                    .map(it -> it.question() + " " + it.system() + " " + it.agrees())
                    .toList();
        }
    }

    private static NamedFix named(String commit, String kind, Optional<String> twin) {
        return new NamedFix(commit, "CVE-2020-1111", kind, twin, List.of());
    }

    @Test
    void aBackportThatNoBranchReachesIsCountedApart() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String start = writer.commit("Start", Map.of("README", "r\n"));
            String fix = writer.commit("Check the size", Map.of("a.c", "check();\n"), start);
            String retitled = writer.commit("Harden the reader", Map.of("a.c", "check();\n"), start);
            String loose = writer.commit("Check the size", Map.of("a.c", "check();\n"), start);
            writer.branch("main", fix);
            writer.branch("old", retitled);
            NamedFix reached = named(retitled, "plain", Optional.of(fix));

            assertThat(answers(new KnownBackports(), reached, reached, named(loose, "plain", Optional.of(fix))))
                    .containsExactly(
                            "backport fixtrace true",
                            "backport trailer-or-subject false",
                            "backport-unreached fixtrace true",
                            "backport-unreached trailer-or-subject true");
        }
    }

    @Test
    void kindsAndDisclosureAreAskedOfPlainFixes() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder)) {
            String other = writer.commit("Start", Map.of("README", "r\n"));
            String fix = writer.commit("Fix an open redirect", Map.of("conf/app.ini", "redirects = no\n"), other);
            String release = writer.commit("Release", Map.of("CHANGES", "1.1\n"), fix);
            writer.branch("main", release);
            NamedFix[] fixes = {named(fix, "plain", Optional.empty()), named(release, "release", Optional.empty())};

            assertThat(answers(new Kinds(), fixes))
                    .containsExactly("fix-is-code fixtrace true", "fix-is-code source-file false");
            assertThat(answers(new Disclosures(), fixes))
                    .containsExactly(
                            "fix-is-disclosed fixtrace true",
                            "fix-is-disclosed cve-or-ghsa false",
                            "other-is-undisclosed fixtrace true",
                            "other-is-undisclosed cve-or-ghsa true");
        }
    }
}
