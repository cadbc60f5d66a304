package animalcule;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** From the bottom up. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("core"),
            Set.of("analysis", "render"),
            Set.of("experiment", "media", "files"),
            Set.of("pps", "particlelife", "physarum", "primordia", "own"),
            Set.of("notebook", "arena", "studies"),
            Set.of("cli"));

    private static final Set<String> MODELS = Sets.difference(LAYERS.get(3), Set.of("own"));
    private static final Set<String> UNPORTABLE = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "fma", "random");
    private static final ImportOption MAIN = location -> !location.contains("test-classes");
    private static final JavaClasses CLASSES =
            new ClassFileImporter().withImportOption(MAIN).importPackages("animalcule");

    @Test
    void importsPointDownOrSideways() {
        assertThat(CLASSES)
                .hasSizeGreaterThan(50)
                .allSatisfy(from -> assertThat(ownDependencies(from))
                        .allSatisfy(to ->
                                assertThat(layer(to)).as("%s uses %s", from, to).isLessThanOrEqualTo(layer(from))));
    }

    @Test
    void packagesHaveNoCycle() {
        slices().matching("animalcule.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyArenaAndStudiesNameAModel() {
        assertThat(CLASSES)
                .allSatisfy(from -> ownDependencies(from).stream()
                        .map(ArchitectureTest::folder)
                        .filter(MODELS::contains)
                        .forEach(model -> assertThat(folder(from))
                                .as("%s uses %s", from, model)
                                .isIn(model, "arena", "studies")));
    }

    @Test
    void onlyNotebookKnowsTheKernel() {
        noClasses()
                .that()
                .resideOutsideOfPackage("animalcule.notebook..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.github.spencerpark..")
                .check(CLASSES);
    }

    @Test
    void onlyVectorKernelsKnowTheVectorApi() {
        noClasses()
                .that()
                .haveSimpleNameNotEndingWith("VectorKernel")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector..")
                .check(CLASSES);
    }

    @Test
    void simulationCodeUsesOnlyPortableMath() {
        noClasses()
                .that()
                .resideOutsideOfPackages("animalcule.render..", "animalcule.media..", "animalcule.notebook..")
                .should()
                .accessTargetWhere(DescribedPredicate.describe("is not portable", ArchitectureTest::isUnportable))
                .check(CLASSES);
    }

    private static boolean isUnportable(JavaAccess<?> access) {
        String owner = access.getTargetOwner().getSimpleName();
        String name = access.getName().toLowerCase(Locale.ROOT);
        return switch (owner) {
            case "Math", "VectorOperators" -> UNPORTABLE.contains(name);
            case "FloatVector", "DoubleVector" -> UNPORTABLE.contains(name) || name.startsWith("reducelanes");
            case "Random", "SplittableRandom", "ThreadLocalRandom" -> true;
            default -> false;
        };
    }

    private static List<JavaClass> ownDependencies(JavaClass from) {
        return from.getDirectDependenciesFromSelf().stream()
                .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                .filter(to -> to.getPackageName().startsWith("animalcule."))
                .toList();
    }

    private static String folder(JavaClass type) {
        return type.getPackageName().replaceAll("^animalcule\\.(\\w+).*", "$1");
    }

    private static int layer(JavaClass type) {
        return IntStream.range(0, LAYERS.size())
                .filter(i -> LAYERS.get(i).contains(folder(type)))
                .findFirst()
                .orElseThrow();
    }
}
