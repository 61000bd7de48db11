package dev.parley.engine;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.parley.engine.store.DataLabel;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> DOMAINS =
      packages(
          "dev.parley",
          "value io command world transcript speech tool task score domain script tau2 domains");
  private static final List<String> GENERATOR =
      packages("dev.parley.generator", "random text family people domains verify dataset cli");
  private static final List<String> ENGINE =
      Stream.of(
              packages("dev.parley.engine", "episode net model"),
              List.of("dev.parley.engine.benchmark"),
              packages(
                  "dev.parley.engine",
                  "store benchmark.local benchmark.remote benchmark.generated benchmark.folder benchmark.logged benchmark.tau2"),
              packages(
                  "dev.parley.engine",
                  "prompt actor run label stats report choose board suite judge review view learn serve fleet bench library cli"))
          .flatMap(List::stream)
          .toList();
  private static final String[] IN_ORDER =
      Stream.of(DOMAINS, GENERATOR, ENGINE).flatMap(List::stream).toArray(String[]::new);
  private static final String[] PURE =
      Stream.of(DOMAINS, GENERATOR, List.of("dev.parley.engine.episode.."))
          .flatMap(List::stream)
          .toArray(String[]::new);

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.parley");

  private static List<String> packages(String root, String names) {
    return Arrays.stream(names.split(" ", -1)).map(name -> root + "." + name + "..").toList();
  }

  @Test
  void everyPackageHasAPlaceInTheOrder() {
    classes().should().resideInAnyPackage(IN_ORDER).check(CODE);
    assertThat(CODE.containPackage("dev.parley.domains")).isTrue();
    assertThat(CODE.containPackage("dev.parley.generator.domains")).isTrue();
  }

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    for (int place = 0; place < IN_ORDER.length - 1; place++) {
      noClasses()
          .that()
          .resideInAPackage(IN_ORDER[place])
          .should()
          .dependOnClassesThat(
              resideInAnyPackage(Arrays.copyOfRange(IN_ORDER, place + 1, IN_ORDER.length))
                  // The seam names its data with this released type, which cannot move.
                  .and(not(belongToAnyOf(DataLabel.class))))
          .allowEmptyShould(true)
          .check(CODE);
    }
  }

  @Test
  void theModelPackagesUseOnlyTheLayersBelowThem() {
    List<String> layers =
        Stream.of(".http", ".limit", ".dialect", ".config", "")
            .map(name -> "dev.parley.engine.model" + name)
            .toList();
    classes()
        .that()
        .resideInAPackage("dev.parley.engine.model..")
        .should()
        .resideInAnyPackage(layers.toArray(String[]::new))
        .check(CODE);
    for (int place = 0; place < layers.size() - 1; place++) {
      noClasses()
          .that()
          .resideInAPackage(layers.get(place))
          .should()
          .dependOnClassesThat(
              resideInAnyPackage(layers.subList(place + 1, layers.size()).toArray(String[]::new)))
          .check(CODE);
    }
  }

  @Test
  void businessesDoNotUseOneAnother() {
    slices().matching("dev.parley.domains.(*)..").should().notDependOnEachOther().check(CODE);
    slices()
        .matching("dev.parley.generator.domains.(*)..")
        .should()
        .notDependOnEachOther()
        .check(CODE);
  }

  @Test
  void theEngineNamesNoBusiness() {
    noClasses()
        .that()
        .resideInAPackage("dev.parley.engine..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("dev.parley.domains..", "dev.parley.generator.domains.."))
        .check(CODE);
  }

  @Test
  void domainsTheGeneratorAndTheRulesOfTurnTakingHaveNoVertxAndNoClock() {
    noClasses()
        .that()
        .resideInAnyPackage(PURE)
        .should()
        .dependOnClassesThat(resideInAnyPackage("io.vertx..", "io.netty.."))
        .check(CODE);
    noClasses()
        .that()
        .resideInAnyPackage(PURE)
        .should()
        .callMethodWhere(
            DescribedPredicate.describe("it reads the clock", ArchitectureTest::readsTheClock))
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Clock.class)
        .check(CODE);
  }

  private static boolean readsTheClock(JavaMethodCall call) {
    return call.getTargetOwner().getPackageName().startsWith("java.")
        && Set.of("now", "nanoTime", "currentTimeMillis").contains(call.getName());
  }
}
