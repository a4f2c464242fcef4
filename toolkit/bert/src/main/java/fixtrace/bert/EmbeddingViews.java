package fixtrace.bert;

import fixtrace.learn.View;
import fixtrace.plugin.Part;
import fixtrace.plugin.Plugin;
import fixtrace.plugin.PluginProvider;
import fixtrace.plugin.Setting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The view {@code embedding}. Nothing is loaded or downloaded until it is computed. */
public final class EmbeddingViews implements PluginProvider {
    private static final Setting<String> OF = Setting.choice("of", "what is embedded", "message", "patch");
    /** A folder is kept as a path, so that its contents are in the cache's keys. */
    private static final Setting<Object> ENCODER = new Setting<>(
            "encoder",
            Encoder.DEFAULT,
            "a BERT or RoBERTa model: a folder, or its name on Hugging Face",
            value -> Files.isDirectory(value.path()) ? value.path() : value.text());

    private static final Setting<Integer> CHARACTERS =
            Setting.integer("characters", 500, 10, 100_000, "how much of the text is embedded");
    private static final Setting<String> PREFIX = Setting.text(
            "prefix", "auto", "put before the text; auto is 'query: ' for the E5 models, and else nothing");
    private static final Setting<Optional<Path>> FILE = Setting.path(
            "file", "vectors in place of an encoder: a CSV file of repo, commit, and a column for each dimension");

    @Override
    public List<Plugin<?>> plugins() {
        return List.of(Plugin.of(
                View.KIND,
                "embedding",
                "A pretrained encoder over the message or the patch, or vectors from a file.",
                EmbeddingViews::view,
                OF,
                ENCODER,
                CHARACTERS,
                PREFIX,
                FILE));
    }

    private static View<?> view(Part<View<?>> part) {
        if (part.get(FILE).isPresent()) {
            return new VectorFile(part.get(FILE).get());
        }
        String encoder = part.get(ENCODER).toString();
        String usual = Embeddings.wantsPrefixes(encoder) ? "query: " : "";
        return new EmbeddingView(
                encoder,
                part.get(OF).equals("patch"),
                part.get(CHARACTERS),
                part.get(PREFIX).equals("auto") ? usual : part.get(PREFIX));
    }
}
