package fixtrace.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import fixtrace.io.AtomicFile;
import fixtrace.io.FileAccess;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import fixtrace.plugin.Redaction;
import fixtrace.plugin.Registry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.Uncheck;

/**
 * A trained model on disk: gzipped JSON that holds numbers and names only, so reading one runs no code of its author's.
 *
 * @param kind what the model is for, such as {@code fielded}
 * @param provenance what it was trained on, and how
 */
public record ModelFile<T>(int format, String kind, Map<String, Object> provenance, T model) {
    public static final int FORMAT = 1;
    public static final String EXTENSION = ".json.gz";

    private static final Map<List<Class<?>>, ObjectMapper> MAPPERS = new ConcurrentHashMap<>();

    public static <T> ModelFile<T> of(String kind, Map<String, Object> provenance, T model) {
        return new ModelFile<>(FORMAT, kind, Redaction.ofAll(provenance), model);
    }

    /** The checksum of a user's file, or else of the shipped model of that kind. */
    public static String checksum(String kind, Optional<Path> file) {
        return Hashing.sha256().hashBytes(bytes(kind, file)).toString();
    }

    private static byte[] bytes(String kind, Optional<Path> file) {
        if (file.isEmpty()) {
            URL shipped = Resources.getResource(ModelFile.class, "/fixtrace/models/" + kind + EXTENSION);
            return Uncheck.apply(Resources::toByteArray, shipped);
        }
        return FileAccess.reading("the model " + file.get(), () -> {
            try (InputStream ahead = Files.newInputStream(file.get())) {
                TextFile.checkSize(file.get(), ahead);
            }
            return Files.readAllBytes(file.get());
        });
    }

    private static InputStream unpacked(byte[] packed) throws IOException {
        return new GZIPInputStream(new ByteArrayInputStream(packed), 1 << 16);
    }

    /** Reads a user's file, or else the shipped model that has the kind's name. */
    public static <T> ModelFile<T> read(String kind, Optional<Path> file, Class<T> type) {
        return file.isPresent() ? checked(file.get().toString(), bytes(kind, file), kind, type) : shipped(kind, type);
    }

    /** One of our own needs no checks, and is read in one pass. */
    public static <T> ModelFile<T> shipped(String name, Class<T> type) {
        return Uncheck.get(() -> mapper().readValue(unpacked(bytes(name, Optional.empty())), typeOf(type)));
    }

    private static JavaType typeOf(Class<?> model) {
        return Json.MAPPER.getTypeFactory().constructParametricType(ModelFile.class, model);
    }

    private static <T> ModelFile<T> checked(String name, byte[] packed, String kind, Class<T> type) {
        try (InputStream ahead = unpacked(packed)) {
            TextFile.checkSize(name, ahead);
            JsonNode tree = Json.MAPPER.readTree(unpacked(packed));
            FileAccess.checkFormat(name, tree.path("format").asInt(), FORMAT);
            if (!tree.path("kind").asText().equals(kind)) {
                throw new InputException(
                        name + " is a model for " + tree.path("kind") + ", but one for " + kind + " is needed.");
            }
            return mapper().treeToValue(tree, typeOf(type));
        } catch (IOException e) {
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new InputException(
                    name + " is not a whole fixtrace model (" + cause + "). Give a file that 'train' wrote.", e);
        }
    }

    /** Whether reading its file would give the model back. */
    public boolean canBeSaved() {
        try {
            return mapper().treeToValue(Json.MAPPER.valueToTree(model), model.getClass()) != null;
        } catch (JsonProcessingException | IllegalArgumentException e) {
            return false;
        }
    }

    private static ObjectMapper mapper() {
        return MAPPERS.computeIfAbsent(Registry.savedTypes(), types -> {
            ObjectMapper mapper = Json.MAPPER.copy().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
            mapper.registerSubtypes(types);
            return mapper;
        });
    }

    public void write(Path file) {
        AtomicFile.write(file, out -> mapper().writeValue(new GZIPOutputStream(out), this));
    }
}
