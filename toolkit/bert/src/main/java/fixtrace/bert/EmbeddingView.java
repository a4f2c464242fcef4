package fixtrace.bert;

import com.google.common.base.Ascii;
import fixtrace.hermes.CommitView;
import fixtrace.learn.Counts;
import fixtrace.model.Commit;
import fixtrace.model.FileChange;
import fixtrace.model.Hunk;
import fixtrace.text.Trailers;
import fixtrace.work.Workers;
import java.util.ArrayList;
import java.util.List;

/** A pretrained encoder's vector of a commit's message or patch, at unit length. */
record EmbeddingView(String encoder, boolean ofPatch, int characters, String prefix) implements CommitView.Batched {
    @Override
    public List<Counts> ofAll(List<Commit> commits, Workers workers) {
        List<String> texts = commits.stream()
                .map(commit -> prefix + Ascii.truncate(text(commit), characters, ""))
                .toList();
        List<Counts> all = new ArrayList<>();
        for (float[] vector : Encoder.load(encoder, workers.progress()).embed(texts, workers)) {
            Counts counts = new Counts(vector.length);
            double norm = Encoder.norm(vector);
            for (int i = 0; i < vector.length; i++) {
                counts.add("d" + i, vector[i] / norm);
            }
            all.add(counts);
        }
        return all;
    }

    @Override
    public boolean needsLines() {
        return ofPatch;
    }

    private String text(Commit commit) {
        if (!ofPatch) {
            return Trailers.removedFrom(commit.message());
        }
        StringBuilder patch = new StringBuilder();
        for (FileChange file : commit.files()) {
            for (Hunk hunk : patch.length() < characters ? file.hunks() : List.<Hunk>of()) {
                hunk.removed().forEach(line -> patch.append("- " + line.strip() + "\n"));
                hunk.added().forEach(line -> patch.append("+ " + line.strip() + "\n"));
            }
        }
        return patch.toString();
    }
}
