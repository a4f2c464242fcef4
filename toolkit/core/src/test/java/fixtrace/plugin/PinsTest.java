package fixtrace.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fixtrace.hermes.CommitView;
import fixtrace.learn.Learner;
import fixtrace.learn.View;
import fixtrace.link.Linker;
import fixtrace.model.InputException;
import fixtrace.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PinsTest {
    @Test
    void everyBuiltInViewAndLinkerGivesWhatItsVersionStandsFor() {
        List<Plugin<?>> stored = Registry.all().stream()
                .filter(plugin ->
                        plugin.kind().equals(View.KIND) || plugin.kind().equals(Linker.KIND))
                // One that must be given a file is never in the bundle.
                .filter(plugin -> plugin.settings().stream().allMatch(setting -> setting.fallback() != null))
                .toList();
        List<String> moved = stored.stream()
                .filter(plugin -> !Pins.pinned(plugin).equals(Optional.of(Pins.digest(plugin))))
                .map(plugin -> Pins.name(plugin) + "=" + Pins.digest(plugin))
                .toList();

        assertThat(stored).isNotEmpty();
        assertThat(moved).withFailMessage("""
            These views or linkers are new, or no longer give what the bundle and saved models were made with:
            %s
            If an old one was meant to change, raise its version with Plugin.version, run './fixtrace data bundle', and
            train again the shipped models that use it. Then put its line, under the new version, in pins.properties.
            """, String.join("\n", moved)).isEmpty();
    }

    @Test
    void theSpecimensTellAllViewsApart() {
        assertThat(Registry.names(View.KIND).stream()
                        // On a patch as short as theirs, it reads the same as test-change.
                        .filter(name -> !name.equals("test-edit"))
                        .map(name -> Pins.digest(Registry.find(View.KIND, Value.of(name)))))
                .doesNotHaveDuplicates();
    }

    @Test
    void anEditedViewCannotPassForThePinnedOne() {
        CommitView edited = commit -> Words.count(commit.subject());
        Plugin<View<?>> impostor = Plugin.of(View.KIND, "patch", "", part -> edited);

        assertThat(View.KIND.named("patch").key()).isEqualTo("patch@1");
        assertThat(Part.of(impostor, Map.of(), Value.of("patch")).key()).startsWith("patch@1-edited-");
    }

    @Test
    void aPresetWithAMisspeltKeyIsRefused() {
        Plugin<Learner> svm = Registry.find(Learner.KIND, Value.of("svm"));

        assertThatThrownBy(() -> svm.preset("mine", "", Map.of("balanced", true, "los", "hinge")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Did you mean 'loss'?");
    }
}
