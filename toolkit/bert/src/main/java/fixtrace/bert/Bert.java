package fixtrace.bert;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.Activation;
import ai.djl.nn.convolutional.Conv2d;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.norm.LayerNorm;
import ai.djl.pytorch.jni.JniUtils;
import fixtrace.model.InputException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;

/** The encoder of BERT and RoBERTa, straight from a safetensors file. The tokens of a batch's texts are laid end to end, one per row, and attention runs on texts of equal length at a time, so nothing is padded or masked. */
final class Bert {
    private final Pretrained model;
    private final Map<String, NDArray> weights = new HashMap<>();

    Bert(Pretrained model) {
        this.model = model;
        NDManager manager = Torch.ENGINE.get().newBaseManager();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(model.weights()))) {
            for (NDArray array : NDList.decode(manager, in)) {
                // Older checkpoints have a prefix, and other names for the parameters of a layer norm.
                String name = array.getName()
                        .replaceFirst("^(ro)?berta?\\.", "")
                        .replace(".gamma", ".weight")
                        .replace(".beta", ".bias");
                NDArray values = array.toType(DataType.FLOAT32, false);
                boolean isLinear =
                        name.startsWith("encoder.") && array.getShape().dimension() == 2;
                weights.put(name, isLinear ? values.reshape(array.getShape().add(1, 1)) : values);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(
                    "Cannot read the weights " + model.weights(), e, "Delete the file, and get it again.");
        }
    }

    /** An embedding for each sequence of token ids. Sequences should come sorted by length. It runs on the calling thread alone. */
    List<float[]> embed(List<long[]> texts) {
        JniUtils.setNumThreads(1);
        List<Shape> runs = runs(texts);
        long[] ids = texts.stream().flatMapToLong(Arrays::stream).toArray();
        long[] positions = texts.stream()
                .flatMapToLong(text -> LongStream.range(0, text.length).map(at -> model.firstPosition() + at))
                .toArray();
        try (NDManager batch = Torch.ENGINE.get().newBaseManager()) {
            NDArray tokens = lookUp("word", batch.create(ids)).addi(lookUp("position", batch.create(positions)));
            NDArray x = norm("embeddings", tokens.addi(lookUp("token_type", batch.create(new long[1]))));
            for (int layer = 0; layer < model.layers(); layer++) {
                try (NDManager scratch = batch.newSubManager()) {
                    x.attach(scratch);
                    x = layer("encoder.layer." + layer + ".", x, runs);
                    x.attach(batch);
                }
            }
            List<float[]> embeddings = new ArrayList<>();
            for (NDArray run : byText(x, runs)) {
                NDArray pooled = pool(run);
                pooled.split(pooled.size(0)).forEach(row -> embeddings.add(row.toFloatArray()));
            }
            return embeddings;
        }
    }

    /** For each run of texts of equal length: how many, and how long. */
    private static List<Shape> runs(List<long[]> texts) {
        List<Shape> runs = new ArrayList<>();
        for (int start = 0, end = 1; start < texts.size(); end++) {
            if (end == texts.size() || texts.get(end).length != texts.get(start).length) {
                runs.add(new Shape(end - start, texts.get(start).length));
                start = end;
            }
        }
        return runs;
    }

    /** The rows of each run, as texts by tokens by width. */
    private static List<NDArray> byText(NDArray rows, List<Shape> runs) {
        List<NDArray> parts = new ArrayList<>();
        long start = 0;
        for (Shape run : runs) {
            parts.add(rows.get(new NDIndex().addSliceDim(start, start + run.size()))
                    .reshape(run.add(-1)));
            start += run.size();
        }
        return parts;
    }

    private NDArray layer(String name, NDArray x, List<Shape> runs) {
        long width = x.size(1);
        float scale = (float) Math.sqrt((double) model.heads() / (double) width);
        List<NDArray> queries = byText(linear(name + "attention.self.query", x).muli(scale), runs);
        List<NDArray> keys = byText(linear(name + "attention.self.key", x), runs);
        List<NDArray> values = byText(linear(name + "attention.self.value", x), runs);
        NDList context = new NDList();
        for (int run = 0; run < runs.size(); run++) {
            NDArray scores = heads(queries.get(run)).matMul(heads(keys.get(run)).swapAxes(2, 3));
            NDArray mixed = scores.softmax(-1).matMul(heads(values.get(run)));
            context.add(mixed.swapAxes(1, 2).reshape(-1, width));
        }
        NDArray attended = addAndNorm(name + "attention.output", NDArrays.concat(context), x);
        return addAndNorm(name + "output", Activation.gelu(linear(name + "intermediate.dense", attended)), attended);
    }

    private NDArray addAndNorm(String name, NDArray x, NDArray residual) {
        return norm(name, linear(name + ".dense", x).addi(residual));
    }

    private NDArray pool(NDArray x) {
        int[] overTokens = {1};
        NDList parts = new NDList();
        for (Pretrained.Pooling mode : model.pooling()) {
            parts.add(
                    switch (mode) {
                        case CLS -> x.get(new NDIndex(":, 0"));
                        case MAX -> x.max(overTokens);
                        case MEAN -> x.mean(overTokens);
                        case MEAN_SQRT -> x.sum(overTokens).div((float) Math.sqrt((double) x.size(1)));
                    });
        }
        NDArray pooled = NDArrays.concat(parts, 1);
        return model.normalised() ? pooled.normalize(2, 1) : pooled;
    }

    private NDArray heads(NDArray x) {
        return x.reshape(x.size(0), x.size(1), model.heads(), -1).swapAxes(1, 2);
    }

    private NDArray lookUp(String table, NDArray ids) {
        return Embedding.embedding(ids, weight("embeddings." + table + "_embeddings.weight"), SparseFormat.DENSE)
                .singletonOrThrow();
    }

    /**
     * A linear layer, written as a 1 by 1 convolution over the rows. PyTorch gives a dilated convolution to oneDNN, and a
     * plain product to MKL, which is half as fast on AMD processors. With a kernel of 1, dilation changes no value.
     */
    private NDArray linear(String name, NDArray x) {
        long rows = x.size(0);
        NDArray image = x.reshape(1, 1, rows, -1).transpose(0, 3, 1, 2);
        NDArray kernel = weight(name + ".weight");
        NDArray bias = weight(name + ".bias");
        NDList result = Conv2d.conv2d(image, kernel, bias, new Shape(1, 1), new Shape(0, 0), new Shape(2, 2));
        return result.singletonOrThrow().transpose(0, 2, 3, 1).reshape(rows, -1);
    }

    private NDArray norm(String name, NDArray x) {
        Shape row = new Shape(x.getShape().getLastDimension());
        NDArray scale = weight(name + ".LayerNorm.weight");
        NDArray shift = weight(name + ".LayerNorm.bias");
        return LayerNorm.layerNorm(x, row, scale, shift, model.epsilon()).singletonOrThrow();
    }

    private NDArray weight(String name) {
        return Optional.ofNullable(weights.get(name))
                .orElseThrow(() -> new InputException(
                        model.weights() + " has no weights '" + name + "'. Choose a BERT or RoBERTa model."));
    }
}
