package fixtrace;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "model",
            "plugin",
            "work",
            "io",
            "store",
            "source",
            "eval",
            "learn",
            "text",
            "history",
            "advisory",
            "rank",
            "link",
            "hermes",
            "supbc",
            "trace",
            "experiment",
            "scan",
            "labels",
            "report",
            "replication",
            "example",
            "kit",
            "bert",
            "notebook",
            "app");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("fixtrace");

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        assertThat(CLASSES)
                .allMatch(type -> LAYERS.contains(
                        Splitter.on('.').splitToList(type.getPackageName()).get(1)));
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage("fixtrace." + LAYERS.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.stream()
                            .skip(i + 1)
                            .map(layer -> "fixtrace." + layer + "..")
                            .toArray(String[]::new))
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycleAtAnyDepth() {
        slices().matching("fixtrace.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void neitherPaperUsesTheOther() {
        noClasses()
                .that()
                .resideInAPackage("fixtrace.supbc..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fixtrace.hermes..")
                .check(CLASSES);
    }

    @Test
    void learningAndMeasuringKnowNothingOfCommits() {
        noClasses()
                .that()
                .resideInAnyPackage("fixtrace.learn..", "fixtrace.eval..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("fixtrace\\.(source\\..*|model\\.(?!InputException).*)")
                .check(CLASSES);
    }

    /** Stored models depend on what the views make of a commit, so better rules must not reach them. */
    @Test
    void noViewAsksTheRulesThatMayImprove() {
        DescribedPredicate<JavaAccess<?>> currentRules = DescribedPredicate.describe(
                "the current rules",
                access -> access.getTarget()
                        .getFullName()
                        .matches("fixtrace\\.(text\\.(Message|Purpose)\\..*|text\\.ChangeKind\\.of\\([\\w.]+\\)"
                                + "|model\\.FileRole\\.of\\(.*)"));
        noClasses()
                .that()
                .haveNameMatching(
                        "fixtrace\\.(trace|hermes\\.security|supbc\\.samedefect|link\\.(frlink|baseline|learned))\\..*"
                                + "|.*\\.(Hermes|SecurityWords|Change|Features|CommitTerms|DeclarationCutter)")
                .should()
                .accessTargetWhere(currentRules)
                .check(CLASSES);
    }
}
