package mastermind;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter().importPath(Path.of("target/classes"));

    @ParameterizedTest
    @CsvSource({
        "rules, rules",
        "solver, rules",
        "strategy, rules solver",
        "game, rules",
        "notation, rules game",
        "store, rules game notation",
        "wording, rules solver strategy game notation",
        "presenter, rules solver strategy game notation store wording",
        "ui, presenter wording rules",
        "cli, rules solver strategy game notation wording"
    })
    void aPackageImportsOnlyWhatItsLayerAllows(String layer, String allowed) {
        String[] packages = Stream.of((layer + " " + allowed).split(" "))
                .map(name -> "mastermind." + name + "..")
                .toArray(String[]::new);
        ArchRuleDefinition.noClasses()
                .that()
                .resideInAPackage("mastermind." + layer + "..")
                .and()
                .doNotHaveFullyQualifiedName("mastermind.ui.DesktopApplication")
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
                .resideInAnyPackage("mastermind", "mastermind.ui", "mastermind.cli", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void javaFxIsConfinedToTheUi() {
        ArchRuleDefinition.noClasses()
                .that()
                .resideOutsideOfPackage("mastermind.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..")
                .check(PRODUCT);
    }

    @Test
    void presentersNeverCallEachOther() {
        List<String> calls = PRODUCT.stream()
                .filter(type -> type.getSimpleName().endsWith("Presenter"))
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(dependency ->
                        dependency.getTargetClass().getSimpleName().endsWith("Presenter"))
                .map(Object::toString)
                .toList();

        assertThat(calls).isEmpty();
    }
}
