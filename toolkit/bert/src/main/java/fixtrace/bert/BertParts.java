package fixtrace.bert;

import fixtrace.learn.View;
import fixtrace.link.Linker;
import fixtrace.link.learned.ExtraSimilarity;
import fixtrace.link.learned.LearnedLinker;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import fixtrace.rank.Rankers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The views and linkers that use embeddings. Nothing is loaded or downloaded until one of them is used. */
public final class BertParts implements PluginProvider {
    /** A folder is kept as a path, so that keys hold its contents and not its place. */
    private static final Setting<Object> ENCODER = new Setting<>(
            "encoder",
            Encoder.DEFAULT,
            "a BERT or RoBERTa model: a folder, or its name on Hugging Face",
            value -> Files.isDirectory(value.path()) ? value.path() : value.text());

    private static final Setting<Integer> CHARACTERS =
            Setting.integer("characters", 200, 10, 100_000, "how much of a text is embedded");
    private static final Setting<String> OF = Setting.choice("of", "what is embedded", "message", "patch");
    private static final Setting<String> PREFIX = Setting.text(
            "prefix", "auto", "put before the text; auto is 'query: ' for the E5 models, and else nothing");
    private static final Setting<Optional<Path>> FILE = Setting.path(
            "file", "vectors in place of an encoder: a CSV file of repo, commit, and a column for each dimension");

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Rankers.presets(BertParts.class);
        String cosine = "The cosine of the embeddings of a commit and an issue.";
        plugins.add(Plugin.of(View.KIND, ExtraSimilarity.VIEW, cosine, BertParts::embeddings, ENCODER, CHARACTERS));
        plugins.add(
                Plugin.of(Linker.KIND, "bert", cosine, part -> new BertLinker(embeddings(part)), ENCODER, CHARACTERS));
        plugins.add(Plugin.of(
                Linker.KIND,
                "hybrid",
                "The linker fielded, with embeddings over its top candidates.",
                part -> LearnedLinker.of(part, Optional.of(embeddings(part))),
                LearnedLinker.MODEL,
                ENCODER,
                CHARACTERS));
        plugins.add(Plugin.of(
                View.KIND,
                "trace-embedding",
                "The cosine of the embeddings of an advisory and a commit's message.",
                part -> new TraceEmbedding(embeddings(part)),
                ENCODER,
                CHARACTERS.orElse(400)));
        String vectors = "A pretrained encoder over the message or the patch, or vectors from a file.";
        Setting<?>[] settings = {OF, ENCODER, CHARACTERS.orElse(500), PREFIX, FILE};
        plugins.add(Plugin.of(View.KIND, "embedding", vectors, BertParts::view, settings));
        return plugins;
    }

    private static Embeddings embeddings(Part<?> part) {
        return new Embeddings(part.get(ENCODER).toString(), part.get(CHARACTERS));
    }

    private static View<?> view(Part<View<?>> part) {
        if (part.get(FILE).isPresent()) {
            return new VectorFile(part.get(FILE).get());
        }
        String encoder = part.get(ENCODER).toString();
        String usual = Embeddings.wantsPrefixes(encoder) ? "query: " : "";
        String prefix = part.get(PREFIX).equals("auto") ? usual : part.get(PREFIX);
        return new EmbeddingView(encoder, part.get(OF).equals("patch"), part.get(CHARACTERS), prefix);
    }
}
