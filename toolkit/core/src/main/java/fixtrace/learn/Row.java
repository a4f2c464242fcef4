package fixtrace.learn;

import fixtrace.model.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a model sees of one commit or pair: a vector per view, and no label. */
public final class Row {
    private final List<ViewColumn> columns;
    private final int position;

    public Row(List<ViewColumn> columns, int position) {
        this.columns = columns;
        this.position = position;
    }

    public static Row of(Map<String, Optional<SparseVector>> views) {
        List<ViewColumn> columns = new ArrayList<>();
        views.forEach((view, vector) -> columns.add(new ViewColumn(view, List.of(vector))));
        return new Row(columns, 0);
    }

    public List<String> views() {
        return columns.stream().map(ViewColumn::view).toList();
    }

    public boolean has(String view) {
        return find(view).isPresent();
    }

    /** The view's vector; an empty one where the view had nothing to say. */
    public SparseVector vector(String view) {
        return find(view).orElse(SparseVector.EMPTY);
    }

    /** The value of a view that is a single measurement. */
    public double value(String view) {
        return vector(view).sum();
    }

    /** The view's vector, unless it had nothing to say. */
    public Optional<SparseVector> find(String view) {
        for (ViewColumn column : columns) {
            if (column.view().equals(view)) {
                return column.get(position);
            }
        }
        throw new InputException("The learner needs the view '" + view + "', but its system has only " + views()
                + ". Add it to the system's views.");
    }

    /** This row with one view alone. */
    public Row only(String view) {
        return only(List.of(view));
    }

    /** This row with some views alone. */
    public Row only(List<String> views) {
        return new Row(
                columns.stream().filter(column -> views.contains(column.view())).toList(), position);
    }
}
