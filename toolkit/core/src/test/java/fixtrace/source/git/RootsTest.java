package fixtrace.source.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RootsTest {
    @TempDir
    Path folder;

    /** Writes a library's one commit, then a product's two, and merges the first history into the second. */
    private GitRepository withLibrary(String name, String product, String branch) throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve(name))) {
            String library = writer.commit("Begin the library", Map.of("lib", "1"));
            String root = writer.commit("Begin " + product, Map.of(product, "1"));
            String second = writer.commit("Go on", Map.of(product, "2"), root);
            writer.branch(branch, writer.commit("Take in the library, in " + name, Map.of(), second, library));
        }
        return GitRepository.open(folder.resolve(name));
    }

    @Test
    void aForkSharesItsHistoryAndAnotherUserOfTheSameLibraryDoesNot() throws IOException {
        try (GitRepository shop = withLibrary("a/shop", "shop", "main");
                GitRepository fork = withLibrary("b__Store", "shop", "main");
                GitRepository namesake = withLibrary("c/shop", "mall", "main")) {
            assertThat(shop.roots()).containsExactly(shop.resolve("HEAD~2"));
            assertThat(shop.sharesHistoryWith(fork)).isTrue();
            assertThat(shop.sharesHistoryWith(namesake)).isFalse();
        }
    }

    @Test
    void aRepositorySharesTheHistoryThatWasMergedIntoIt() throws IOException {
        try (HistoryWriter writer = new HistoryWriter(folder.resolve("library"))) {
            writer.branch("main", writer.commit("Begin the library", Map.of("lib", "1")));
        }
        try (GitRepository shop = withLibrary("shop", "shop", "main");
                GitRepository library = GitRepository.open(folder.resolve("library"))) {
            assertThat(shop.sharesHistoryWith(library)).isTrue();
            assertThat(library.sharesHistoryWith(shop)).isTrue();
        }
    }

    @Test
    void aShallowCloneAndOneWithoutAHeadAreKnownToo() throws IOException {
        try (GitRepository whole = withLibrary("whole", "shop", "main");
                GitRepository headless = withLibrary("headless", "shop", "trunk")) {
            assertThat(headless.roots()).isEqualTo(whole.roots());
            withLibrary("shallow", "shop", "main").close();
            Files.writeString(folder.resolve("shallow/shallow"), whole.resolve("HEAD~1") + "\n");
            try (GitRepository shallow = GitRepository.open(folder.resolve("shallow"))) {
                assertThat(shallow.roots()).containsExactly(whole.resolve("HEAD~1"));
                assertThat(whole.holds(shallow.roots().iterator().next())).isTrue();
            }
        }
    }
}
