package fixtrace.store;

import com.fasterxml.jackson.databind.JavaType;
import fixtrace.io.Json;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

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

    /** For results that are lists of what another codec writes. */
    static <E> Codec<List<E>> groupsOf(Codec<E> elements) {
        return new Codec<>() {
            @Override
            public void write(List<List<E>> groups, DataOutputStream out) throws IOException {
                out.writeInt(groups.size());
                for (List<E> group : groups) {
                    out.writeInt(group.size());
                }
                elements.write(groups.stream().flatMap(List::stream).toList(), out);
            }

            @Override
            public List<List<E>> read(DataInputStream in) throws IOException {
                int[] ends = new int[in.readInt() + 1];
                for (int i = 1; i < ends.length; i++) {
                    ends[i] = ends[i - 1] + in.readInt();
                }
                List<E> all = elements.read(in);
                return IntStream.range(1, ends.length)
                        .mapToObj(i -> all.subList(ends[i - 1], ends[i]))
                        .toList();
            }
        };
    }
}
