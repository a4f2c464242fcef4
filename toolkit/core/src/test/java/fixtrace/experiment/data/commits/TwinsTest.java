package fixtrace.experiment.data.commits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.MadeUpData;
import fixtrace.Samples;
import fixtrace.experiment.Experiment;
import fixtrace.experiment.Result;
import fixtrace.experiment.Workspace;
import fixtrace.experiment.data.Datasets;
import fixtrace.experiment.data.Repositories;
import fixtrace.hermes.Hermes;
import fixtrace.learn.Splits;
import fixtrace.plugin.Value;
import fixtrace.source.git.HistoryWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's own commits, of two repositories. */
class TwinsTest {
    private static final List<String> NAMES = List.of("alpha", "bravo", "charlie", "delta", "echo", "foxtrot");

    @TempDir
    Path root;

    /** In the repository shop, three fixes and three others to train on. In shop-lts, six commits to test. */
    private String labels() throws IOException {
        StringBuilder csv = new StringBuilder("repo,commit,label,tag\n");
        List<String> ids = new ArrayList<>();
        try (HistoryWriter shop = new HistoryWriter(root.resolve("clones/shop"));
                HistoryWriter old = new HistoryWriter(root.resolve("clones/shop-lts"))) {
            List<String> messages = List.of(
                    "Escape the coupon field",
                    "Limit upload size",
                    "Check the token first",
                    "Fix typo",
                    "Merge commit from fork",
                    "Draw the new logo");
            for (int i = 0; i < 6; i++) {
                ids.add(shop.commit(messages.get(i), Map.of("f", NAMES.get(i) + "\n")));
                csv.append("shop,%s,%s,train\n".formatted(ids.get(i), i < 3));
            }
            List<String> copies = List.of(
                    old.commit(
                            "escape the  coupon field\n\nFor the old branch.\nSigned-off-by: Bob <b@example.org>",
                            Map.of("f", "kilo\n")),
                    old.commit(
                            "Backport\n\n(cherry picked from commit "
                                    + ids.get(1).substring(0, 10) + ")",
                            Map.of("f", "lima\n")),
                    old.commit("Harden", Map.of("f", NAMES.get(2) + "\n")),
                    old.commit("Fix typo", Map.of("f", "mike\n")),
                    old.commit("Merge commit from fork", Map.of("f", "november\n")),
                    old.commit("Draw the old logo", Map.of("f", "oscar\n")));
            for (int i = 0; i < 6; i++) {
                csv.append("shop-lts,%s,%s,test\n".formatted(copies.get(i), i < 3));
            }
        }
        return csv.toString();
    }

    private Result run(String labels, Map<String, ?> projects) throws IOException {
        return Experiment.on(Datasets.own(Files.writeString(root.resolve("labels.csv"), labels)
                                .toString())
                        .with("projects", projects))
                .system("sabetta", Hermes.sabetta())
                .splits(Splits.named("holdout"))
                .run(new Workspace(MadeUpData.folders(root), false, Samples.WORKERS));
    }

    @Test
    void aPatchAMessageOrATrailerMakesTwinsWithinAProject() throws IOException {
        String labels = labels();
        String threeTwins = "Under holdout, 3 of 6 tested rows (3 of 3 positives) have a twin among the training rows.";

        assertThat(run(labels, Map.of()).notes())
                .contains("Under holdout, no tested row has a twin among the training rows.");
        assertThat(run(labels, Map.of("all", List.of("shop", "Shop-LTS"))).notes())
                .contains(threeTwins);
        assertThat(run(labels.replace("\n", ",one\n").replace("tag,one", "tag,project"), Map.of())
                        .notes())
                .contains(threeTwins);
        assertThatThrownBy(() -> run(labels, Map.of("all", List.of("shop", "shop-lst"))))
                .hasMessageContaining("Did you mean 'shop-lts'?");
    }

    @Test
    void letterCaseCountsNowhereInTheLabels() throws IOException {
        String labels = labels();

        assertThat(run(labels.toUpperCase(Locale.ROOT), Map.of()).predictions().printAll())
                .contains("shop-lts")
                .isEqualTo(run(labels, Map.of()).predictions().printAll());
    }

    @Test
    void forksAreOneProject() {
        String shared = "a".repeat(40);

        assertThat(Repositories.projects(
                        List.of("acme/shop", "bob/shop", "bob/shop", "eve/shop"),
                        List.of(shared, "b".repeat(40), shared, "c".repeat(40)),
                        Map.of(),
                        Map.of(),
                        Value.of(Map.of())))
                .containsExactly("acme/shop", "acme/shop", "acme/shop", "eve/shop");
    }
}
