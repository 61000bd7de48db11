package dev.parley.engine;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameContaining;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import dev.parley.score.Tau2Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A kind of benchmark is an addition: the rest of the engine does not ask which kind it has. */
class SeamTest {
  private static final int MOST_FILES_NAMING_TAU2 = 10;

  private static final JavaClasses ENGINE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.parley.engine");

  private static ClassesShould outsideTheSeamButFor(String classes) {
    return noClasses()
        .that()
        .resideOutsideOfPackage("dev.parley.engine.benchmark..")
        .and()
        .haveNameNotMatching(".*\\.(" + classes + ")(\\$.*)?")
        .should();
  }

  @Test
  void onlyAnExportReachesPastTheSeamToAKind() {
    outsideTheSeamButFor("ExportCommand")
        .dependOnClassesThat(resideInAPackage("dev.parley.engine.benchmark.*.."))
        .check(ENGINE);
  }

  @Test
  void onlyTheStoredProtocolUsesTau2sOwnCode() {
    outsideTheSeamButFor("Protocol")
        .dependOnClassesThat(
            resideInAPackage("dev.parley.tau2..").or(belongToAnyOf(Tau2Verdict.class)))
        .check(ENGINE);
  }

  @Test
  void onlyStoredNamesExportsAndPublishedBoardsAskWhetherItIsTau2() {
    outsideTheSeamButFor("Protocol|DataLabel|ExportCommand|Submission|RunGroup")
        .accessFieldWhere(target(nameContaining("TAU2")))
        .check(ENGINE);
  }

  /** Comments and help texts count too, and only the source has those. */
  @Test
  void atMostTenFilesOutsideTheSeamNameTau2() throws IOException {
    Path engine =
        Path.of(System.getProperty("parley.root", ".."), "engine/src/main/java/dev/parley/engine");
    Pattern name = Pattern.compile("(?i)tau2|τ²");
    List<Path> naming = new ArrayList<>();
    try (Stream<Path> files = Files.walk(engine)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.startsWith(engine.resolve("benchmark"))
            && name.matcher(Files.readString(file)).find()) {
          naming.add(engine.relativize(file));
        }
      }
    }
    assertThat(naming).isNotEmpty().hasSizeLessThanOrEqualTo(MOST_FILES_NAMING_TAU2);
  }
}
