package fixtrace.source.file;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import fixtrace.io.AtomicFile;
import fixtrace.io.Json;
import fixtrace.io.TextFile;
import fixtrace.model.InputException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Files that hold one JSON object per line. */
public final class JsonLines {
    private JsonLines() {}

    /** {@code convert} may reject a record with an {@link InputException}; the file and line are added to it. */
    static <J, T> List<T> read(Path file, Class<J> shape, Function<J, T> convert) {
        List<T> records = new ArrayList<>();
        forEach(file, shape, record -> records.add(convert.apply(record)));
        return records;
    }

    /** Like {@link #read}, but holds one record at a time. */
    static <J> void forEach(Path file, Class<J> shape, Consumer<J> action) {
        var json = Json.MAPPER
                .readerFor(shape)
                .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
        TextFile.readLines(file, reader -> {
            int number = 1;
            for (String line = reader.readLine(); line != null; line = reader.readLine(), number++) {
                if (line.isBlank()) {
                    continue;
                }
                try {
                    action.accept(required("a JSON object", json.readValue(line)));
                } catch (JsonProcessingException e) {
                    String remedy = ". Each line must be one JSON object, as in docs/data.md.";
                    throw new InputException(file + ":" + number + ": " + e.getOriginalMessage() + remedy, e);
                } catch (InputException e) {
                    throw new InputException(file + ":" + number + ": " + e.getMessage(), e);
                }
            }
            return number;
        });
    }

    /** Writes each record that a source hands over, as it comes. Gzipped if the file's name says so. */
    public static void write(Path file, Consumer<Consumer<Object>> source) {
        AtomicFile.write(file, raw -> {
            try (OutputStream out = file.toString().endsWith(".gz") ? new GZIPOutputStream(raw) : raw) {
                source.accept(record -> Uncheck.run(() -> {
                    out.write(Json.MAPPER.writeValueAsBytes(record));
                    out.write('\n');
                }));
            }
        });
    }

    static <V> V required(String field, @Nullable V value) {
        if (value == null) {
            throw new InputException(field + " is missing. docs/data.md gives the format.");
        }
        return value;
    }
}
