package robotune;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may import only from those after it. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("cli"),
          List.of("replay", "evolve", "genomes"),
          List.of("search", "report", "export", "worker"),
          List.of("run", "starter"),
          List.of("tuning"),
          List.of("challenge"),
          List.of("config"),
          List.of("robot", "experiment"),
          List.of("battle", "space", "bytecode"),
          List.of("io"),
          List.of("text"));

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("robotune");

  @Test
  void importsPointOneWay() {
    List<String> above = new ArrayList<>();
    for (List<String> layer : LAYERS) {
      above.addAll(layer);
      for (String name : layer) {
        String[] forbidden =
            above.stream()
                .filter(other -> !other.equals(name))
                .map(other -> "robotune." + other + "..")
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage("robotune." + name + "..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .check(CODE);
      }
    }
    slices().matching("robotune.(*)..").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void onlyWorkersTouchRobocodesEngine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("robotune.worker..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("net.sf.robocode..", "robocode.control..", "robotune.worker..")
        .check(CODE);
  }

  @Test
  void onlyOneClassReadsTheBotsDeclarations() {
    noClasses()
        .that()
        .resideOutsideOfPackage("robotune.bot..")
        .and()
        .doNotHaveFullyQualifiedName("robotune.config.BundledBot")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("robotune.bot..")
        .check(CODE);
  }
}
