package fixtrace.bert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.io.Resources;
import fixtrace.hermes.CommitView;
import fixtrace.io.AtomicFile;
import fixtrace.io.Checksums;
import fixtrace.io.Json;
import fixtrace.learn.View;
import fixtrace.link.Corpus;
import fixtrace.link.Linker;
import fixtrace.link.Linkers;
import fixtrace.link.Pool;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.model.InputException;
import fixtrace.model.Issue;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.Registry;
import fixtrace.plugin.Value;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Downloads three real models and PyTorch, so it runs only with {@code -Dfixtrace.models=true}. */
@EnabledIfSystemProperty(named = "fixtrace.models", matches = "true")
class RealModelsTest {
    private static final List<String> TEXTS = List.of(
            "Fix XXE in the XML parser",
            "",
            "Überprüfung des Pfads schlägt fehl: 文件路径 🔒",
            "  The broker drops\tmessages after a restart. ".repeat(120));
    private static final Hub HUB = new Hub(System.getenv(), Progress.SILENT);

    @TempDir
    Path cache;

    /** The files hold what {@code SentenceTransformer(name).encode(TEXTS)} gave in sentence-transformers 6.3.0. */
    @ParameterizedTest
    @CsvSource({"sentence-transformers, all-MiniLM-L6-v2", "intfloat, e5-small-v2"})
    void embeddingsAreThoseOfSentenceTransformers(String owner, String name) throws IOException {
        float[][] expected = Json.MAPPER.readValue(
                Resources.toByteArray(Resources.getResource(RealModelsTest.class, name + ".json")), float[][].class);
        List<float[]> ours = new Encoder(Pretrained.find(owner + "/" + name, HUB), cache).embed(TEXTS);
        for (int i = 0; i < TEXTS.size(); i++) {
            assertThat(Encoder.cosine(ours.get(i), expected[i])).isGreaterThan(0.9999);
            assertThat(ours.get(i)).containsExactly(expected[i], within(1e-4f));
        }
    }

    @Test
    void batchesOfMixedLengthsChangeNothingAndASecondRunComputesNothing() {
        Pretrained model = Pretrained.find(Encoder.DEFAULT, HUB);
        List<String> texts = IntStream.range(0, 60)
                .mapToObj(i -> "socket ".repeat(i % 7) + "leak " + i)
                .toList();
        List<float[]> together = new Encoder(model, cache).embed(texts, new Workers(1, Progress.SILENT));
        assertThat(new Encoder(model, cache.resolve("alone"))
                        .embed(List.of(texts.get(10)))
                        .get(0))
                .containsExactly(together.get(10), within(1e-5f));
        Workers idle = new Workers(1, (job, steps) -> {
            throw new AssertionError(job);
        });
        assertThat(new Encoder(model, cache).embed(texts, idle)).containsExactlyElementsOf(together);
    }

    @Test
    void aFolderGetsItsOwnPoolingAndNormalisation() throws IOException {
        Pretrained original = Pretrained.find(Encoder.DEFAULT, HUB);
        for (String file : List.of("config.json", "tokenizer.json", "model.safetensors")) {
            Files.copy(original.weights().resolveSibling(file), cache.resolve(file));
        }
        Files.writeString(
                cache.resolve("modules.json"),
                "[{\"path\": \"\", \"type\": \"Transformer\"}, {\"path\": \"pool\", \"type\": \"models.Pooling\"}]");
        AtomicFile.write(
                cache.resolve("pool/config.json"),
                "{\"pooling_mode_cls_token\": true, \"pooling_mode_mean_tokens\": true}");
        float[] both = Encoder.load(cache.toString()).embed(TEXTS.subList(0, 1)).get(0);
        float[] mean = Arrays.copyOfRange(both, 384, both.length);
        assertThat(Encoder.cosine(
                        mean, Encoder.load(Encoder.DEFAULT).embed(TEXTS).get(0)))
                .isGreaterThan(0.9999);
        assertThat(Encoder.cosine(mean, Arrays.copyOf(both, 384))).isLessThan(0.99);
        assertThat(Encoder.norm(mean)).isGreaterThan(2);
    }

    @Test
    void theLinkersMatchByMeaning() {
        Pool pool = new Corpus(
                        List.of(
                                new Issue("A-1", "Button has the wrong colour", "", List.of(), null, null),
                                new Issue("A-2", "Heap keeps growing until OOM", "", List.of(), null, null)),
                        Workers.standard())
                .pool();
        Commit commit = new Commit("acme/shop", "c0ffee", "Plug a memory leak", Instant.EPOCH, "", List.of());
        assertThat(Linkers.named("bert").get().rank(commit, pool).get(0).issue())
                .isEqualTo("A-2");
        assertThat(Linkers.named("hybrid").get().rank(commit, pool).get(0).issue())
                .isEqualTo("A-2");
    }

    @ParameterizedTest
    @CsvSource({"bert, 1 d191409998e4c424", "hybrid, 1 f415ec317f483596"})
    void theLinkersGiveWhatTheirVersionsStandFor(String name, String pinned) {
        Plugin<Linker> plugin = Registry.find(Linker.KIND, Value.of(name));
        // Whole hundredths, since processors differ in the last digits of an embedding.
        String output = Linkers.named(name).get().probe().replaceAll("\\d{1,2} ", " ");

        assertThat(plugin.version() + " " + Checksums.of(output).substring(0, 16))
                .as(
                        "If this change is meant, raise the linker's version, run './fixtrace data bundle', and pin it here")
                .isEqualTo(pinned);
    }

    @Test
    void hybridTakesItsOwnEncoderUnderAnyNameAndNoOther() {
        Pretrained own = Pretrained.find(Encoder.DEFAULT, HUB);
        Function<Object, String> ranked = encoder ->
                Linkers.named("hybrid").with("encoder", encoder).get().probe();

        assertThat(own.checksum()).isEqualTo(Embeddings.DEFAULT_CHECKSUM);
        assertThat(ranked.apply(own.weights().getParent())).isEqualTo(ranked.apply(Encoder.DEFAULT));
        assertThatThrownBy(() -> ranked.apply("intfloat/e5-small-v2"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("was trained with the encoder " + Encoder.DEFAULT);
    }

    @Test
    void anE5ModelGetsThePrefixesThatItWasTrainedWith() {
        String e5 = "intfloat/e5-small-v2";
        Commit commit = new Commit("acme/shop", "c0ffee", "Plug a leak", Instant.EPOCH, "", List.of());
        List<float[]> expected = Encoder.load(e5).embed(List.of("query: Plug a leak", "passage: A leak. Heap grows"));
        Embeddings embeddings = new Embeddings(e5, 200);

        assertThat(embeddings.ofCommits(List.of(commit), Workers.standard()).get(0))
                .isEqualTo(expected.get(0));
        assertThat(embeddings
                        .ofIssues(
                                List.of(new Issue("A-1", "A leak", "Heap grows", List.of(), null, null)),
                                Workers.standard())
                        .get(0))
                .isEqualTo(expected.get(1));
    }

    /** The file holds the mean of {@code AutoModel}'s last hidden state for each of the texts, stripped, in the transformers library. */
    @Test
    void robertaGivesWhatTransformersGives() throws IOException {
        float[][] expected = Json.MAPPER.readValue(
                Resources.toByteArray(Resources.getResource(RealModelsTest.class, "roberta-base.json")),
                float[][].class);

        List<float[]> ours = new Encoder(Pretrained.find("FacebookAI/roberta-base", HUB), cache).embed(TEXTS);

        for (int i = 0; i < TEXTS.size(); i++) {
            assertThat(Encoder.cosine(ours.get(i), expected[i])).isGreaterThan(0.9999);
            assertThat(ours.get(i)).containsExactly(expected[i], within(1e-3f));
        }
    }

    @Test
    void theViewEmbedsTheMessageOrThePatch() {
        Commit commit = new Commit(
                "acme/shop",
                "c0ffee",
                "Plug a leak",
                Instant.EPOCH,
                "",
                List.of(FileChange.of("a.c", "a.c", List.of(new Hunk(0, List.of(), 1, List.of("  free(p);"))))));
        List<float[]> expected = Encoder.load(Encoder.DEFAULT).embed(List.of("Plug a leak", "+ free(p);"));
        Part<View<?>> view = View.KIND.named("embedding");

        assertThat(((CommitView) view.get()).of(commit).asMap().get("d7")).isCloseTo(expected.get(0)[7], within(1e-5f));
        assertThat(((CommitView) view.with("of", "patch").get())
                        .of(commit)
                        .asMap()
                        .get("d7"))
                .isCloseTo(expected.get(1)[7], within(1e-5f));
    }
}
