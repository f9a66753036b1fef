package mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import mastermind.game.GameKey;
import mastermind.game.SavedGame;
import mastermind.watch.Variable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath(Path.of("target/classes"));

    /** Each package, and those that it may import. */
    private static final Map<String, String> LAYERS = Map.ofEntries(
            Map.entry("rules", ""),
            Map.entry("watch", ""),
            Map.entry("solver", "rules"),
            Map.entry("strategy", "rules solver"),
            Map.entry("game", "rules"),
            Map.entry("puzzle", "rules solver game"),
            Map.entry("notation", "rules game"),
            Map.entry("store", "rules game notation"),
            Map.entry("assumptions", "rules solver game notation"),
            Map.entry("analysis", "rules solver strategy game puzzle"),
            Map.entry("session", "rules watch solver strategy game puzzle analysis notation store"),
            Map.entry("wording", "rules solver strategy game notation assumptions"),
            Map.entry(
                    "window",
                    "rules watch solver strategy game puzzle analysis notation assumptions store session wording"),
            Map.entry("cli", "rules solver strategy game puzzle analysis notation assumptions wording"),
            Map.entry("launch", "game store session watch wording window"));

    static Stream<String> layers() {
        return PRODUCT.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> name.contains("."))
                .map(name -> name.split("\\.")[1])
                .distinct();
    }

    @ParameterizedTest
    @MethodSource("layers")
    void aPackageImportsOnlyWhatItsLayerAllows(String layer) {
        assertThat(LAYERS).containsKey(layer);
        String[] packages = Stream.of((layer + " " + LAYERS.get(layer)).split(" "))
                .map(name -> "mastermind." + name + "..")
                .toArray(String[]::new);
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("mastermind." + layer + "..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("mastermind..")
                        .and(JavaClass.Predicates.resideOutsideOfPackages(packages)))
                .check(PRODUCT);
    }

    @Test
    void mainKnowsOnlyTheWindowAndTheCommandLine() {
        ArchRuleDefinition.classes()
                .that()
                .resideInAPackage("mastermind")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("mastermind", "mastermind.launch", "mastermind.cli", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void javaFxIsConfinedToTheViews() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackages("mastermind.window.*.view", "mastermind.launch")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .check(PRODUCT);
    }

    @Test
    void onlyAViewOrTheLauncherKnowsAView() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackages("mastermind.window.*.view", "mastermind.launch")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("mastermind.window.*.view")
                .check(PRODUCT);
    }

    @Test
    void eachNameHasOneMeaning() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
        assertThat(PRODUCT.stream().map(JavaClass::getSimpleName)).containsOnlyOnce("Known", "Line", "Step");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mastermind.(*)..", "mastermind.(*).(*)..", "(**)"})
    void noPackagesFormACycleAtAnyDepth(String slice) {
        SlicesRuleDefinition.slices().matching(slice).should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void everyReplacementOfAGameGoesThroughTheStarter() {
        assertThat(PRODUCT.get("mastermind.session.Session")
                        .getMethod("start", SavedGame.class)
                        .getAccessesToSelf())
                .map(access -> access.getOriginOwner().getSimpleName())
                .containsOnly("GameStarter");
        assertThat(PRODUCT.get("mastermind.session.Session")
                        .getMethod("bringToFront", GameKey.class)
                        .getAccessesToSelf())
                .map(access -> access.getOriginOwner().getSimpleName())
                .containsOnly("GameStarter", "StoredGames");
    }

    @Test
    void onlyItsOwnerCanSetAWatchedValue() {
        ArchRuleDefinition.fields()
                .that()
                .haveRawType(Variable.class)
                .should()
                .bePrivate()
                .check(PRODUCT);
        ArchRuleDefinition.noMethods()
                .should()
                .haveRawReturnType(Variable.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheSolverAsksTheEngineWithoutGoingThroughCandidates() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackage("mastermind.solver..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "mastermind\\.solver\\.(\\w+\\.)?(Solver|Search|Node|Enumeration|Survey|Counter|Estimator)")
                .check(PRODUCT);
    }

    @Test
    void storedDataNeverGoesThroughTheForgivingReader() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAnyPackage("mastermind.store", "mastermind.notation.save")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("mastermind.notation", "mastermind.notation.paste", "mastermind.notation.row")
                .check(PRODUCT);
    }

    @Test
    void aViewReadsTheSettingsAndNothingElseOfTheStore() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("mastermind.window.*.view")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("mastermind\\.store\\.(?!Settings$).*")
                .check(PRODUCT);
    }

    @Test
    void spokenTextIsSetOnlyWhereScreenReadersAreToldOfIt() {
        ArchRuleDefinition.noClasses()
                .that()
                .doNotHaveSimpleName("Spoken")
                .should()
                .accessTargetWhere(JavaAccess.Predicates.target(HasName.Predicates.name("setAccessibleText")))
                .check(PRODUCT);
        ArchRuleDefinition.classes()
                .that()
                .haveSimpleName("Spoken")
                .should()
                .accessTargetWhere(
                        JavaAccess.Predicates.target(HasName.Predicates.name("notifyAccessibleAttributeChanged")))
                .check(PRODUCT);
    }
}
