package dev.parley.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.parley.engine.store.Manifest;
import dev.parley.value.Api;
import java.lang.reflect.Executable;
import java.util.Date;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The Java API is closed: using it never needs an internal type. */
public class ApiTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.parley");

  @Test
  void theApiExposesAnInternalTypeOnlyThroughADeprecatedMember() {
    assertThat(CODE).filteredOn(ApiTest::isApi).hasSizeGreaterThan(60);
    assertThat(leaks(CODE)).isEmpty();
  }

  /** The compiler cannot be told to warn of others' deprecations and not of ours. */
  @Test
  void nothingDeprecatedInJavaOrALibraryIsCalled() {
    assertThat(deprecatedCalls(CODE)).isEmpty();
  }

  @Api
  public static final class Faulty {
    public List<Manifest> leaking() {
      return List.of();
    }

    @Deprecated
    @SuppressWarnings("JavaUtilDate")
    public int allowed(Manifest manifest, Date date) {
      return date.getYear();
    }
  }

  @Test
  void bothRulesCanFail() {
    JavaClasses faulty = new ClassFileImporter().importClasses(Faulty.class);

    assertThat(leaks(faulty)).singleElement().asString().contains("leaking", "Manifest");
    assertThat(deprecatedCalls(faulty)).singleElement().asString().contains("getYear");
  }

  private static List<String> leaks(JavaClasses code) {
    return code.stream()
        .filter(ApiTest::isApi)
        .flatMap(
            type ->
                Stream.concat(
                    Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                        .map(JavaType::getAllInvolvedRawTypes)
                        .flatMap(parents -> internal(type.getName(), parents.stream())),
                    type.getMembers().stream()
                        .filter(ApiTest::isOffered)
                        .flatMap(
                            member ->
                                internal(
                                    member.getFullName(),
                                    member.getAllInvolvedRawTypes().stream()))))
        .toList();
  }

  private static Stream<String> internal(String place, Stream<JavaClass> types) {
    return types
        .filter(type -> isOurs(type) && !isApi(type))
        .map(type -> place + " exposes " + type.getName());
  }

  private static boolean isOffered(JavaMember member) {
    return member.getModifiers().contains(JavaModifier.PUBLIC)
        && !member.isAnnotatedWith(Deprecated.class);
  }

  private static boolean isOurs(JavaClass type) {
    return type.getPackageName().startsWith("dev.parley");
  }

  private static boolean isApi(JavaClass type) {
    return type.isAnnotatedWith(Api.class)
        || (type.getModifiers().contains(JavaModifier.PUBLIC)
            && type.getEnclosingClass().filter(ApiTest::isApi).isPresent());
  }

  private static List<String> deprecatedCalls(JavaClasses code) {
    return code.stream()
        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
        .filter(call -> !isOurs(call.getTargetOwner()) && !call.getTargetOwner().isArray())
        .filter(ApiTest::isDeprecated)
        .map(JavaCodeUnitAccess::getDescription)
        .toList();
  }

  private static boolean isDeprecated(JavaCodeUnitAccess<?> call) {
    Class<?> owner = call.getTargetOwner().reflect();
    List<String> parameters =
        call.getTarget().getRawParameterTypes().stream().map(JavaClass::getName).toList();
    Stream<? extends Executable> named =
        call.getName().equals("<init>")
            ? Stream.of(owner.getConstructors())
            : Stream.of(owner.getMethods()).filter(one -> one.getName().equals(call.getName()));
    return owner.isAnnotationPresent(Deprecated.class)
        || named
            .filter(one -> one.isAnnotationPresent(Deprecated.class))
            .anyMatch(
                one ->
                    Stream.of(one.getParameterTypes())
                        .map(Class::getName)
                        .toList()
                        .equals(parameters));
  }
}
