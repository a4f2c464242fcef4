package fixtrace.bert;

import static java.nio.charset.StandardCharsets.UTF_8;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import fixtrace.model.InputException;
import fixtrace.store.CacheFolder;
import fixtrace.store.Code;
import fixtrace.work.Memo;
import fixtrace.work.Progress;
import fixtrace.work.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Turns texts into vectors that lie close together when the texts mean about the same.
 *
 * <pre>{@code
 * var vectors = Encoder.load(Encoder.DEFAULT).embed(List.of("a memory leak", "heap keeps growing"));
 * Encoder.cosine(vectors.get(0), vectors.get(1));
 * }</pre>
 */
public final class Encoder {
    public static final String DEFAULT = "sentence-transformers/all-MiniLM-L6-v2";

    /** Large enough for quick matrix products, and small enough to stay in the processor's cache. */
    private static final int TOKENS_PER_BATCH = 2048;

    private static final int TEXTS_PER_FILE = 512;
    private static final Memo LOADED = new Memo();

    private final Pretrained model;
    private final Bert bert;
    private final HuggingFaceTokenizer tokenizer;
    private final EmbeddingCache cache;

    Encoder(Pretrained model, Path cacheFolder) {
        this.model = model;
        this.bert = new Bert(model);
        this.cache = new EmbeddingCache(cacheFolder.resolve(model.checksum().substring(0, 16)));
        try {
            this.tokenizer = HuggingFaceTokenizer.builder()
                    .optTokenizerPath(model.tokenizer())
                    .optPadding(false)
                    .optTruncation(true)
                    .optMaxLength(model.maxTokens())
                    .build();
        } catch (IOException e) {
            throw new InputException(
                    "Cannot read the tokenizer " + model.tokenizer(), e, "Delete the file, and get it again.");
        }
    }

    /** A BERT or RoBERTa model from a folder, or by its name on Hugging Face. It is downloaded and loaded once. */
    public static Encoder load(String model) {
        return load(model, Progress.SILENT);
    }

    static Encoder load(String model, Progress progress) {
        return LOADED.get(model, () -> {
            String code = Code.checksum(Encoder.class, Bert.class, Pretrained.class, Torch.class, EmbeddingCache.class);
            Path cache = CacheFolder.fromEnvironment().resolve("embeddings").resolve(code.substring(0, 16));
            return new Encoder(Pretrained.find(model, new Hub(System.getenv(), progress)), cache);
        });
    }

    public List<float[]> embed(List<String> texts) {
        return embed(texts, Workers.standard());
    }

    /** An embedding for each text; do not change them. A text is cut at the model's own limit of tokens. */
    public List<float[]> embed(List<String> texts, Workers workers) {
        List<String> missing = texts.stream()
                .filter(text -> cache.get(text).isEmpty())
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            List<Tokenised> byLength = new ArrayList<>(workers.map("tokenising", missing, this::tokenise));
            byLength.sort(Comparator.comparingInt(text -> text.ids().size()));
            int perFile = Math.min(TEXTS_PER_FILE, missing.size() / (8 * workers.threads()) + 1);
            workers.map("embedding", Lists.partition(byLength, perFile), this::embedAndStore);
        }
        return texts.stream().map(text -> cache.get(text).orElseThrow()).toList();
    }

    private record Tokenised(String text, List<Long> ids) {}

    private Tokenised tokenise(String text) {
        String plain = model.lowerCase() ? text.strip().toLowerCase(Locale.ROOT) : text.strip();
        // Half a surrogate pair, as cutting a text can leave, is no text to the native tokenizer.
        String valid = new String(plain.getBytes(UTF_8), UTF_8);
        return new Tokenised(text, Longs.asList(tokenizer.encode(valid).getIds()));
    }

    private boolean embedAndStore(List<Tokenised> sorted) {
        List<float[]> vectors = new ArrayList<>();
        int longest = sorted.get(sorted.size() - 1).ids().size();
        for (List<Tokenised> batch : Lists.partition(sorted, Math.max(1, TOKENS_PER_BATCH / longest))) {
            vectors.addAll(bert.embed(Lists.transform(batch, text -> Longs.toArray(text.ids()))));
        }
        cache.put(Lists.transform(sorted, Tokenised::text), vectors);
        return true;
    }

    public static double cosine(float[] a, float[] b) {
        return dot(a, b) / (norm(a) * norm(b));
    }

    static double norm(float[] vector) {
        return Math.sqrt(dot(vector, vector));
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
