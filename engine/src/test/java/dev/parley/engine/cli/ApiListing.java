package dev.parley.engine.cli;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists the public signatures of some types, and of every type of ours that those expose. */
final class ApiListing {
  private static final Pattern OUR_TYPE = Pattern.compile("dev\\.parley\\.[\\w.$]*\\w");
  private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

  private final Listing listing = new Listing();
  private final Deque<String> waiting = new ArrayDeque<>();

  private ApiListing() {}

  static Listing of(List<String> typeNames) throws ClassNotFoundException {
    ApiListing api = new ApiListing();
    Set<String> listed = new HashSet<>();
    api.waiting.addAll(typeNames);
    while (!api.waiting.isEmpty()) {
      String name = api.waiting.remove();
      if (listed.add(name)) {
        api.list(Class.forName(name, false, ApiListing.class.getClassLoader()));
      }
    }
    return api.listing;
  }

  private void list(Class<?> type) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return;
    }
    add(type, "is " + kind(type) + " with " + type.getTypeParameters().length + " type parameters");
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(parent -> !parent.equals(Object.class))
        .forEach(parent -> add(type, "is a " + parent.getTypeName()));
    Stream.concat(
            Stream.of(type.getDeclaredClasses()),
            Stream.ofNullable(type.getPermittedSubclasses()).flatMap(Arrays::stream))
        .forEach(other -> waiting.add(other.getName()));
    boolean open =
        !type.isSealed()
            && !Modifier.isFinal(type.getModifiers())
            && (type.isInterface() || type.getConstructors().length > 0);
    if (open) {
      add(type, "can be extended");
    }
    for (Constructor<?> constructor : type.getConstructors()) {
      add(type, "new" + parameters(constructor));
    }
    for (Field field : type.getFields()) {
      add(type, signature(field, field.getGenericType(), ""));
    }
    for (Method method : type.getMethods()) {
      if (!method.isSynthetic()
          && OUR_TYPE.matcher(method.getDeclaringClass().getName()).matches()
          && !OF_EVERY_OBJECT.contains(method.getName())) {
        String signature = signature(method, method.getGenericReturnType(), parameters(method));
        add(type, signature);
        if (open
            && Modifier.isAbstract(method.getModifiers())
            && method.getDefaultValue() == null) {
          add(type, Listing.REQUIRES + signature);
        }
      }
    }
  }

  private void add(Class<?> type, String fact) {
    OUR_TYPE.matcher(fact).results().map(MatchResult::group).forEach(waiting::add);
    listing.add(type.getName(), fact.replaceAll("\\b(dev\\.parley|java\\.(lang|util))\\.", ""));
  }

  private static String kind(Class<?> type) {
    if (type.isAnnotation()) {
      return "an annotation";
    }
    return type.isInterface() ? "an interface" : "a class";
  }

  private static String signature(Member member, Type type, String parameters) {
    return (Modifier.isStatic(member.getModifiers()) ? "static " : "")
        + member.getName()
        + parameters
        + ": "
        + type.getTypeName();
  }

  private static String parameters(Executable member) {
    Type[] thrown = member.getGenericExceptionTypes();
    return "(%s%s)%s"
        .formatted(
            names(member.getGenericParameterTypes()),
            member.isVarArgs() ? " as varargs" : "",
            thrown.length == 0 ? "" : " throws " + names(thrown));
  }

  private static String names(Type[] types) {
    return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
  }
}
