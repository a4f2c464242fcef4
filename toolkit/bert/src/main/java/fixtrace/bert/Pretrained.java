package fixtrace.bert;

import com.fasterxml.jackson.databind.JsonNode;
import fixtrace.io.Checksums;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A pretrained model's files, and what they say of how to use it. A model without sentence-transformers' own files
 * gets the mean of its tokens, as in that library.
 */
record Pretrained(
        Path weights,
        Path tokenizer,
        int layers,
        int heads,
        float epsilon,
        int firstPosition,
        int maxTokens,
        boolean lowerCase,
        List<Pooling> pooling,
        boolean normalised) {
    private static final List<String> FAMILIES = List.of("bert", "roberta", "xlm-roberta");

    /** In the order in which sentence-transformers joins them. */
    enum Pooling {
        CLS("cls_token", "cls"),
        MAX("max_tokens", "max"),
        MEAN("mean_tokens", "mean"),
        MEAN_SQRT("mean_sqrt_len_tokens", "mean_sqrt_len_tokens");

        private final String flag;
        private final String mode;

        Pooling(String flag, String mode) {
            this.flag = "pooling_mode_" + flag;
            this.mode = mode;
        }
    }

    /** A model in a folder, or else one by its name on Hugging Face. */
    static Pretrained find(String model, Hub hub) {
        Function<String, Optional<Path>> files = name -> Files.isDirectory(Path.of(model))
                ? Optional.of(Path.of(model, name)).filter(Files::exists)
                : hub.file(model, name);
        Function<String, Path> required = name -> files.apply(name)
                .orElseThrow(() -> new InputException("Found no " + name + " for the model " + model
                        + ". Check the name; a model needs config.json, tokenizer.json and model.safetensors."));
        JsonNode config = json(Optional.of(required.apply("config.json")));
        String family = config.path("model_type").asText();
        String activation = config.path("hidden_act").asText("gelu");
        String positioning = config.path("position_embedding_type").asText("absolute");
        boolean known = FAMILIES.contains(family) && activation.equals("gelu") && positioning.equals("absolute");
        refuseUnless(model, known, "its architecture is '" + family + "' with " + activation);
        List<Pooling> pooling = List.of(Pooling.MEAN);
        boolean normalised = false;
        for (JsonNode module : json(files.apply("modules.json"))) {
            String type = module.path("type").asText().replaceAll(".*\\.", "");
            refuseUnless(model, type.matches("Transformer|Pooling|Normalize"), "it has a module " + type);
            normalised |= type.equals("Normalize");
            if (type.equals("Pooling")) {
                Path file = required.apply(module.path("path").asText() + "/config.json");
                JsonNode modes = json(Optional.of(file));
                pooling = Arrays.stream(Pooling.values())
                        .filter(mode -> modes.path(mode.flag).asBoolean()
                                || modes.path("pooling_mode").asText().equals(mode.mode))
                        .toList();
                boolean weighted =
                        modes.path("pooling_mode_weightedmean_tokens").asBoolean();
                boolean last = modes.path("pooling_mode_lasttoken").asBoolean();
                refuseUnless(model, !pooling.isEmpty() && !weighted && !last, "its pooling is " + modes);
            }
        }
        JsonNode sentence = json(files.apply("sentence_bert_config.json"));
        // RoBERTa counts positions from after its padding token.
        int first = family.equals("bert") ? 0 : config.path("pad_token_id").asInt(1) + 1;
        int positions = config.path("max_position_embeddings").asInt(512) - first;
        JsonNode limit = sentence.has("max_seq_length")
                ? sentence.path("max_seq_length")
                : json(files.apply("tokenizer_config.json")).path("model_max_length");
        Path weights = required.apply("model.safetensors");
        Path tokenizer = required.apply("tokenizer.json");
        int layers = config.path("num_hidden_layers").asInt();
        int heads = config.path("num_attention_heads").asInt();
        float epsilon = (float) config.path("layer_norm_eps").asDouble(1e-12);
        int maxTokens = (int) Math.min(positions, limit.asDouble(positions));
        boolean lowerCase = sentence.path("do_lower_case").asBoolean();
        return new Pretrained(
                weights, tokenizer, layers, heads, epsilon, first, maxTokens, lowerCase, pooling, normalised);
    }

    /** Equal for two models only if they give equal embeddings. */
    String checksum() {
        return Checksums.of(Checksums.of(List.of(weights, tokenizer))
                + List.of(layers, heads, epsilon, maxTokens, lowerCase, pooling, normalised)
                + (firstPosition == 0 ? "" : " from " + firstPosition));
    }

    private static void refuseUnless(String model, boolean supported, String what) {
        if (!supported) {
            throw new InputException("Cannot run " + model + ": " + what
                    + ". Choose a BERT or RoBERTa model with CLS, mean or max pooling.");
        }
    }

    private static JsonNode json(Optional<Path> file) {
        return file.isEmpty() ? Json.MAPPER.missingNode() : TextFile.read(file.get(), Json.MAPPER::readTree);
    }
}
