package dev.parley.command;

import static java.util.Objects.requireNonNullElse;

import dev.parley.value.BadInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the jars of {@code --plugin} on the class path. A class path cannot grow, so the program
 * starts again in a class loader that has Parley and the plugins side by side, just as they are for
 * someone who uses Parley as a library.
 */
public final class Plugins {
  public static final String OPTION = "--plugin";
  public static final String DESCRIPTION =
      "A jar with a domain of your own. Repeatable; PARLEY_PLUGIN does the same.";

  static final String LOADER = "parley-plugins";
  private static final String SERVICE =
      "META-INF/services/dev.parley.generator.family.DomainGenerator";

  private Plugins() {}

  /** The body of a {@code main}: runs the command with any plugins, and exits. */
  public static void launch(Class<?> main, Supplier<Object> command, String[] args) {
    Optional<String> garbled = Cli.garbled(System.getProperty("user.dir"), args);
    garbled.ifPresent(why -> System.exit(Cli.refuse(new BadInputException(why))));
    List<Path> jars =
        LOADER.equals(main.getClassLoader().getName())
            ? List.of()
            : named(args, System.getenv("PARLEY_PLUGIN"));
    if (jars.isEmpty()) {
      Jit.suitTheMachine();
      System.exit(Cli.run(command.get(), args));
    }
    try {
      ClassLoader loader = loader(jars);
      Thread.currentThread().setContextClassLoader(loader);
      loader
          .loadClass(main.getName())
          .getMethod("main", String[].class)
          .invoke(null, (Object) args);
    } catch (BadInputException e) {
      System.exit(Cli.refuse(e));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Parley cannot start again with its plugins", e);
    }
  }

  private static List<Path> named(String[] args, @Nullable String variable) {
    List<String> names =
        new ArrayList<>(List.of(requireNonNullElse(variable, "").split(File.pathSeparator, -1)));
    for (int i = 0; i < args.length; i++) {
      if (args[i].equals(OPTION) && i + 1 < args.length) {
        names.add(args[i + 1]);
      } else if (args[i].startsWith(OPTION + "=")) {
        names.add(args[i].substring(OPTION.length() + 1));
      }
    }
    return names.stream()
        .filter(name -> !name.isBlank())
        .map(name -> new File(name).toPath())
        .distinct()
        .toList();
  }

  /** Some of the jars may be only libraries that a domain needs. */
  private static ClassLoader loader(List<Path> jars) {
    if (jars.stream().filter(Plugins::listsDomain).toList().isEmpty()) {
      throw new BadInputException(
          jars.get(0) + " has no domain. A plugin names its DomainGenerator in " + SERVICE + ".");
    }
    Stream<Path> own =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of);
    return new URLClassLoader(
        LOADER,
        Stream.concat(own, jars.stream()).map(Plugins::url).toArray(URL[]::new),
        ClassLoader.getPlatformClassLoader());
  }

  private static boolean listsDomain(Path jar) {
    if (Files.isDirectory(jar)) {
      return Files.exists(jar.resolve(SERVICE));
    }
    try (JarFile file = new JarFile(jar.toFile())) {
      return file.getEntry(SERVICE) != null;
    } catch (IOException e) {
      throw new BadInputException(
          OPTION + " " + jar + (Files.exists(jar) ? " is not a jar." : " does not exist."), e);
    }
  }

  private static URL url(Path path) {
    try {
      return path.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
