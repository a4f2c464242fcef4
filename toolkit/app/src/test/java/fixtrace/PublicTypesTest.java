package fixtrace;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import fixtrace.io.Resource;
import fixtrace.notebook.jupyter.Jupyter;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Pins what is public: the types that users need, which a notebook imports, and those that only our own packages share. */
class PublicTypesTest {
    private static final Set<String> IMPORTED = Pattern.compile("(?m)^import (fixtrace\\..*);")
            .matcher(Resource.text(Jupyter.class, "startup.jsh"))
            .results()
            .map(line -> line.group(1))
            .collect(toSet());

    private static Set<JavaClass> publicIn(String library) {
        JavaClasses all = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages(library);
        return all.stream()
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .collect(toSet());
    }

    private static Set<String> notImported() {
        Set<String> names = new HashSet<>();
        for (String line : Resource.text(PublicTypesTest.class, "other-public-types.txt")
                .lines()
                .toList()) {
            if (!line.startsWith("#")) {
                List<String> words = List.of(line.split(":? ", -1));
                words.stream().skip(1).forEach(type -> names.add("fixtrace." + words.get(0) + "." + type));
            }
        }
        return names;
    }

    @Test
    void aTypeIsPublicOnlyIfItIsListed() {
        assertThat(IMPORTED).doesNotContainAnyElementsOf(notImported());
        assertThat(publicIn("fixtrace"))
                .as("A new type stays in its package, or goes into startup.jsh or other-public-types.txt")
                .map(JavaClass::getName)
                .containsExactlyInAnyOrderElementsOf(Sets.union(IMPORTED, notImported()));
    }

    @Test
    void noImportHidesATypeOfTablesaw() {
        Set<String> theirs =
                publicIn("tech.tablesaw").stream().map(JavaClass::getSimpleName).collect(toSet());

        assertThat(theirs).contains("Row", "Selection", "Column");
        assertThat(IMPORTED)
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .doesNotContainAnyElementsOf(theirs);
    }
}
