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
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The encoder of BERT and RoBERTa, straight from a safetensors file. The tokens of a batch's texts are laid end to end, one per row, and attention runs on texts of equal length at a time, so nothing is padded or masked. */
final class Bert {
    private final Pretrained model;
    private final Map<String, NDArray> weights = new HashMap<>();

    Bert(Pretrained model) {
        this.model = model;
        NDManager manager = Torch.engine().newBaseManager();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(model.weights()))) {
            for (NDArray array : NDList.decode(manager, in)) {
                // Older checkpoints have a prefix, and other names for the parameters of a layer norm.
                String name = array.getName()
                        .replaceFirst("^(ro)?berta?\\.", "")
                        .replace(".gamma", ".weight")
                        .replace(".beta", ".bias");
                NDArray values = array.toType(DataType.FLOAT32, false);
                weights.put(
                        name,
                        name.startsWith("encoder.") && array.getShape().dimension() == 2
                                ? values.reshape(array.getShape().add(1, 1))
                                : values);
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
        try (NDManager batch = Torch.engine().newBaseManager()) {
            NDArray ids =
                    batch.create(texts.stream().flatMapToLong(Arrays::stream).toArray());
            NDArray positions = batch.create(texts.stream()
                    .flatMapToLong(text -> LongStream.range(0, text.length).map(at -> model.firstPosition() + at))
                    .toArray());
            NDArray x = norm(
                    "embeddings",
                    lookUp("word", ids)
                            .addi(lookUp("position", positions))
                            .addi(lookUp("token_type", batch.create(new long[1]))));
            for (int layer = 0; layer < model.layers(); layer++) {
                try (NDManager scratch = batch.newSubManager()) {
                    x.attach(scratch);
                    x = layer("encoder.layer." + layer + ".", x, runs);
                    x.attach(batch);
                }
            }
            float[] pooled = NDArrays.concat(
                            new NDList(byText(x, runs).stream().map(this::pool).toList()))
                    .toFloatArray();
            int width = pooled.length / texts.size();
            return IntStream.range(0, texts.size())
                    .mapToObj(i -> Arrays.copyOfRange(pooled, i * width, (i + 1) * width))
                    .toList();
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
        long width = x.getShape().get(1);
        List<NDArray> queries = byText(
                linear(name + "attention.self.query", x)
                        .muli((float) Math.sqrt((double) model.heads() / (double) width)),
                runs);
        List<NDArray> keys = byText(linear(name + "attention.self.key", x), runs);
        List<NDArray> values = byText(linear(name + "attention.self.value", x), runs);
        NDList context = new NDList();
        for (int run = 0; run < runs.size(); run++) {
            NDArray attention = heads(queries.get(run))
                    .matMul(heads(keys.get(run)).swapAxes(2, 3))
                    .softmax(-1);
            context.add(attention.matMul(heads(values.get(run))).swapAxes(1, 2).reshape(-1, width));
        }
        NDArray attended = norm(
                name + "attention.output",
                linear(name + "attention.output.dense", NDArrays.concat(context))
                        .addi(x));
        return norm(
                name + "output",
                linear(name + "output.dense", Activation.gelu(linear(name + "intermediate.dense", attended)))
                        .addi(attended));
    }

    private NDArray pool(NDArray x) {
        int[] overTokens = {1};
        NDArray pooled = NDArrays.concat(
                new NDList(model.pooling().stream()
                        .map(mode -> switch (mode) {
                            case CLS -> x.get(new NDIndex(":, 0"));
                            case MAX -> x.max(overTokens);
                            case MEAN -> x.mean(overTokens);
                            case MEAN_SQRT ->
                                x.sum(overTokens).div((float)
                                        Math.sqrt((double) x.getShape().get(1)));
                        })
                        .toList()),
                1);
        return model.normalised() ? pooled.normalize(2, 1) : pooled;
    }

    private NDArray heads(NDArray x) {
        return x.reshape(x.getShape().get(0), x.getShape().get(1), model.heads(), -1)
                .swapAxes(1, 2);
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
        long rows = x.getShape().get(0);
        NDArray image = x.reshape(1, 1, rows, -1).transpose(0, 3, 1, 2);
        return Conv2d.conv2d(
                        image,
                        weight(name + ".weight"),
                        weight(name + ".bias"),
                        new Shape(1, 1),
                        new Shape(0, 0),
                        new Shape(2, 2))
                .singletonOrThrow()
                .transpose(0, 2, 3, 1)
                .reshape(rows, -1);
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
