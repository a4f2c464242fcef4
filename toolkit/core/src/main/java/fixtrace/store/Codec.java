package fixtrace.store;

import com.fasterxml.jackson.databind.JavaType;
import fixtrace.io.Json;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;

/** How a stage's results are written and read. It sees them all at once, so it can store shared things once. */
public interface Codec<V> {
    void write(List<V> values, DataOutputStream out) throws IOException;

    List<V> read(DataInputStream in) throws IOException;

    /** For results that are arrays of records. */
    static <E> Codec<List<E>> listsOf(Class<E> element) {
        var types = Json.MAPPER.getTypeFactory();
        JavaType type = types.constructCollectionType(List.class, types.constructCollectionType(List.class, element));
        return new Codec<>() {
            @Override
            public void write(List<List<E>> values, DataOutputStream out) throws IOException {
                out.write(Json.MAPPER.writeValueAsBytes(values));
            }

            @Override
            public List<List<E>> read(DataInputStream in) throws IOException {
                return Json.MAPPER.readValue(in.readAllBytes(), type);
            }
        };
    }
}
