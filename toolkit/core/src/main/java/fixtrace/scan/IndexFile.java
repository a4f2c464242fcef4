package fixtrace.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.hash.HashingOutputStream;
import com.google.common.primitives.Ints;
import fixtrace.io.AtomicFile;
import fixtrace.learn.SparseVector;
import fixtrace.model.Revision;
import fixtrace.rank.TermIndex;
import fixtrace.trace.Outline;
import fixtrace.trace.Outlines;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A repository's commits with their outlines, as the cache keeps them between traces. It is binary and unpacked, since reading it is
 * much of what a second trace does.
 *
 * @param state that of the repository's refs, for which these are all its commits
 */
record IndexFile(String state, List<Revision> revisions, Outlines outlines) {
    static final IndexFile NONE = new IndexFile("", List.of(), Outlines.of(List.of()));

    /** A file that is absent or damaged is an empty one: a cache holds nothing that cannot be computed again. */
    static IndexFile read(Path file) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            int length = bytes.length - Integer.BYTES;
            ByteBuffer in = ByteBuffer.wrap(bytes);
            boolean isWhole =
                    length > 0 && Hashing.crc32().hashBytes(bytes, 0, length).asInt() == in.getInt(length);
            return isWhole ? read(in) : NONE;
        } catch (IOException absent) {
            return NONE;
        }
    }

    private static IndexFile read(ByteBuffer in) {
        String state = text(in);
        List<Revision> revisions = new ArrayList<>();
        List<Outline> outlines = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--) {
            revisions.add(new Revision(
                    text(in),
                    texts(in),
                    text(in),
                    Instant.ofEpochSecond(in.getLong()),
                    Instant.ofEpochSecond(in.getLong())));
            outlines.add(new Outline(
                    SparseVector.read(in),
                    SparseVector.read(in),
                    SparseVector.read(in),
                    in.getInt(),
                    in.getInt(),
                    texts(in)));
        }
        return new IndexFile(
                state, revisions, new Outlines(outlines, TermIndex.read(in), TermIndex.read(in), TermIndex.read(in)));
    }

    private static String text(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new String(bytes, UTF_8);
    }

    private static List<String> texts(ByteBuffer in) {
        String[] texts = new String[in.getInt()];
        Arrays.setAll(texts, unused -> text(in));
        return List.of(texts);
    }

    void write(Path file) {
        AtomicFile.write(file, raw -> {
            HashingOutputStream hashed = new HashingOutputStream(Hashing.crc32(), raw);
            DataOutputStream out = new DataOutputStream(new BufferedOutputStream(hashed));
            write(state, out);
            out.writeInt(revisions.size());
            for (int at = 0; at < revisions.size(); at++) {
                write(revisions.get(at), outlines.all().get(at), out);
            }
            for (TermIndex index : List.of(outlines.messages(), outlines.subjects(), outlines.paths())) {
                index.write(out);
            }
            out.flush();
            raw.write(Ints.toByteArray(hashed.hash().asInt()));
        });
    }

    private static void write(Revision commit, Outline outline, DataOutputStream out) throws IOException {
        write(commit.id(), out);
        write(commit.parents(), out);
        write(commit.message(), out);
        out.writeLong(commit.time().getEpochSecond());
        out.writeLong(commit.committed().getEpochSecond());
        for (SparseVector words : List.of(outline.message(), outline.subject(), outline.paths())) {
            words.write(out);
        }
        out.writeInt(outline.files());
        out.writeInt(outline.fileNames());
        write(outline.marks(), out);
    }

    private static void write(String text, DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static void write(List<String> texts, DataOutputStream out) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            write(text, out);
        }
    }
}
