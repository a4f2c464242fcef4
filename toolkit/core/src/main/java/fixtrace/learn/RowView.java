package fixtrace.learn;

import java.util.List;

/** A view that looks its values up by a row's ids, as in a file that another tool wrote. It needs no commit, and gets its rows {@link Example#unlabelled unlabelled}. */
@FunctionalInterface
public interface RowView extends View<Example> {
    ViewKind<RowView> ROWS = new ViewKind<>("row ids", RowView.class);

    @Override
    default ViewKind<RowView> kind() {
        return ROWS;
    }

    default ViewColumn column(String name, List<Example> examples) {
        return new ViewColumn(name, examples.stream().map(this::vector).toList());
    }
}
