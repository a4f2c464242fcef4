package fixtrace.text;

import com.google.common.base.Splitter;
import fixtrace.model.FileChange;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import java.util.Map;

/** What some changes gain and lose on balance. Code that only moves cancels out. */
public final class Balance {
    private Balance() {}

    /** For each name that the splitter finds in the changed lines, how many times more it is added than removed. */
    public static Map<String, Integer> of(List<FileChange> files, Splitter names) {
        Object2IntOpenHashMap<String> balance = new Object2IntOpenHashMap<>();
        for (FileChange file : files) {
            names.split(file.added()).forEach(name -> balance.addTo(name, 1));
            names.split(file.removed()).forEach(name -> balance.addTo(name, -1));
        }
        return balance;
    }
}
