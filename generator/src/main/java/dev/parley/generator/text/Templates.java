package dev.parley.generator.text;

import dev.parley.io.TextFiles;
import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import freemarker.cache.TemplateLoader;
import freemarker.core.ParseException;
import freemarker.core.TemplateClassResolver;
import freemarker.template.Configuration;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import freemarker.template.TemplateNotFoundException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * The Freemarker templates of {@code templates/}, set up to give the same text on every machine.
 * Safe on any thread.
 *
 * <p>A record's components read as {@code rules.minimumDeposit}. A date prints as 5 August 2026,
 * and every template has the functions of {@link TextFunctions}.
 */
@Api
public final class Templates {
  private final ResourceFiles sources;
  private @Nullable Configuration configured;

  /** Files in {@code overrides} replace the packed ones that have the same path. */
  public Templates(@Nullable Path overrides) {
    sources = new ResourceFiles("templates", ".ftl", overrides);
  }

  /** Made on first use: that takes a tenth of a second, and built-in agents need no prompt. */
  private synchronized Configuration freemarker() {
    if (configured != null) {
      return configured;
    }
    Configuration freemarker = new Configuration(Configuration.VERSION_2_3_34);
    freemarker.setTemplateLoader(new Loader(sources));
    freemarker.setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
    freemarker.setObjectWrapper(new ValueWrapper());
    freemarker.setLocale(Locale.US);
    freemarker.setLocalizedLookup(false);
    freemarker.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
    freemarker.setDefaultEncoding("UTF-8");
    freemarker.setOutputEncoding("UTF-8");
    freemarker.setNumberFormat("0.######");
    freemarker.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
    freemarker.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    freemarker.setLogTemplateExceptions(false);
    freemarker.setWrapUncheckedExceptions(true);
    TextFunctions.all().forEach(freemarker::setSharedVariable);
    configured = freemarker;
    return freemarker;
  }

  /** Renders a template such as {@code indian_banking/policy.ftl}. */
  public String render(String name, Map<String, ?> model) {
    return render(name, () -> freemarker().getTemplate(name), model);
  }

  /** Renders a file of the user's that replaces none of ours. */
  public String render(Path file, Map<String, ?> model) {
    String name = file.toString();
    return render(name, () -> new Template(name, TextFiles.read(file), freemarker()), model)
        .strip();
  }

  private interface Parse {
    Template template() throws IOException;
  }

  private String render(String name, Parse parse, Map<String, ?> model) {
    Writer out = new BoundedWriter();
    try {
      parse.template().process(model, out);
      return out.toString();
    } catch (ParseException e) {
      throw error(e.getTemplateName(), name, e.getLineNumber(), e.getEditorMessage(), e);
    } catch (TemplateNotFoundException e) {
      throw error(
          name,
          "there is no such template. A plugin keeps its own under parley/templates in its jar");
    } catch (TemplateException e) {
      if (e.getCause() instanceof ParseException inner) {
        throw error(
            inner.getTemplateName(), name, inner.getLineNumber(), inner.getEditorMessage(), e);
      }
      throw error(
          e.getTemplateSourceName(), name, e.getLineNumber(), e.getMessageWithoutStackTop(), e);
    } catch (IOException e) {
      throw error(name, name, null, String.valueOf(e.getMessage()), e);
    } catch (StackOverflowError e) {
      throw error(name, name, null, "it includes or calls itself without end", e);
    }
  }

  /** An error about a template as a whole, for the caller to throw. */
  public BadInputException error(String name, String cause) {
    return new BadInputException(sources.nameOf(name) + ": " + cause + ".");
  }

  private BadInputException error(
      @Nullable String failed,
      String rendered,
      @Nullable Integer line,
      String message,
      Throwable e) {
    int tips = message.indexOf("\n----");
    String cause =
        (tips < 0 ? message : message.substring(0, tips))
            .replaceAll("\\s*\\[in template [^\\]]*]", "");
    return new BadInputException(
        sources.nameIfKnown(failed == null ? rendered : failed)
            + (line == null ? "" : ", line " + line)
            + ": "
            + cause.replaceAll("\\s+", " ").strip(),
        e);
  }

  /** Stops a runaway loop before it fills the heap. */
  private static final class BoundedWriter extends Writer {
    private final StringBuilder text = new StringBuilder();

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
      if (text.length() + length > TextFiles.MAX_BYTES) {
        throw new IOException(
            "its output is over the limit of " + (TextFiles.MAX_BYTES >> 20) + " MiB");
      }
      text.append(characters, offset, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    @Override
    public String toString() {
      return text.toString();
    }
  }

  private record Loader(ResourceFiles sources) implements TemplateLoader {
    @Override
    public @Nullable Object findTemplateSource(String name) {
      return sources.find(name).orElse(null);
    }

    @Override
    public long getLastModified(Object source) {
      return 0;
    }

    @Override
    public Reader getReader(Object source, String encoding) {
      return new StringReader(((ResourceFiles.Source) source).text());
    }

    @Override
    public void closeTemplateSource(Object source) {}
  }
}
