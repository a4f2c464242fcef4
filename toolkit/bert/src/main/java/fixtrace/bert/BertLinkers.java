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
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The linkers that use embeddings. Nothing is loaded or downloaded until one of them ranks. */
public final class BertLinkers implements PluginProvider {
    /** A folder is kept as a path, so that keys hold its contents and not its place. */
    private static final Setting<Object> ENCODER = new Setting<>(
            "encoder",
            Encoder.DEFAULT,
            "a BERT model: a folder, or its name on Hugging Face",
            value -> Files.isDirectory(value.path()) ? value.path() : value.text());

    private static final Setting<Integer> CHARACTERS =
            Setting.integer("characters", 200, 10, 100_000, "how much of a message or issue is embedded");

    @Override
    public List<Plugin<?>> plugins() {
        List<Plugin<?>> plugins = Rankers.presets(BertLinkers.class);
        Collections.addAll(
                plugins,
                Plugin.of(
                        View.KIND,
                        ExtraSimilarity.VIEW,
                        "The cosine of the embeddings of a commit and a candidate issue.",
                        BertLinkers::embeddings,
                        ENCODER,
                        CHARACTERS),
                Plugin.of(
                        Linker.KIND,
                        "bert",
                        "The cosine of sentence embeddings.",
                        part -> new BertLinker(embeddings(part)),
                        ENCODER,
                        CHARACTERS),
                Plugin.of(
                        Linker.KIND,
                        "hybrid",
                        "The linker fielded, with embeddings over its top candidates.",
                        part -> LearnedLinker.of(part, Optional.of(embeddings(part))),
                        LearnedLinker.MODEL,
                        ENCODER,
                        CHARACTERS));
        return plugins;
    }

    private static Embeddings embeddings(Part<?> part) {
        return new Embeddings(part.get(ENCODER).toString(), part.get(CHARACTERS));
    }
}
