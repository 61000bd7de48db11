package dev.parley.engine.suite;

import dev.parley.engine.suite.TaskResult.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * A suite's result as JUnit XML: a test case for each task, with Surefire's elements for retries.
 */
public final class JunitXml {
  /** XML 1.0 has no way to write these. */
  private static final Pattern NOT_XML =
      Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

  private final XMLStreamWriter xml;

  private JunitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static void write(SuiteResult result, OutputStream out) throws IOException {
    try {
      new JunitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8"))
          .suite(result);
    } catch (XMLStreamException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void suite(SuiteResult result) throws XMLStreamException {
    xml.writeStartDocument("UTF-8", "1.0");
    open("testsuites");
    open("testsuite");
    attribute("name", result.domain());
    attribute("tests", result.tasks().size());
    attribute("failures", result.tasks().stream().filter(JunitXml::isFailure).count());
    attribute("errors", result.with(Status.UNSCORED).size());
    attribute("skipped", result.tasks().stream().filter(TaskResult::isKnownFailure).count());
    attribute(
        "time", BigDecimal.valueOf(result.tasks().stream().mapToLong(TaskResult::millis).sum(), 3));
    for (TaskResult task : result.tasks()) {
      testCase(result.domain(), task);
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.writeCharacters("\n");
    xml.flush();
  }

  private static boolean isFailure(TaskResult task) {
    return task.breaksMustPass() || (task.status() == Status.FAILED && !task.isKnownFailure());
  }

  private void testCase(String domain, TaskResult task) throws XMLStreamException {
    open("testcase");
    attribute("name", task.id());
    attribute("classname", task.family() == null ? domain : domain + "." + task.family());
    attribute("time", BigDecimal.valueOf(task.millis(), 3));
    String why = String.join(" ", task.explanation());
    String attempts =
        task.unpassed().stream().map(JunitXml::details).collect(Collectors.joining("\n\n"));
    if (isFailure(task)) {
      outcome(
          "failure",
          task.status() == Status.FLAKY ? "It must pass, and is flaky. " + why : why,
          attempts);
    } else if (task.status() == Status.UNSCORED) {
      outcome("error", why, attempts);
    } else if (task.isKnownFailure()) {
      outcome("skipped", "It failed in the baseline too. " + why, attempts);
    } else if (task.status() == Status.FLAKY) {
      for (Attempt attempt : task.unpassed()) {
        open("flakyFailure");
        attribute("message", String.join(" ", attempt.explanation()));
        attribute("type", "flaky");
        text("stackTrace", details(attempt));
        xml.writeEndElement();
      }
      // For the readers that do not know the element above.
      text("system-out", "Flaky: " + task.remarks() + ". " + why);
    }
    xml.writeEndElement();
  }

  private static String details(Attempt attempt) {
    return "%s, trial %s\n%s\n\n%s"
        .formatted(
            attempt.run(),
            attempt.trial(),
            String.join("\n", attempt.explanation()),
            attempt.transcript());
  }

  private void outcome(String element, String message, String body) throws XMLStreamException {
    open(element);
    attribute("message", message);
    xml.writeCharacters(legal(body));
    xml.writeEndElement();
  }

  private void text(String element, String body) throws XMLStreamException {
    open(element);
    xml.writeCharacters(legal(body));
    xml.writeEndElement();
  }

  private void open(String element) throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, legal(value.toString()));
  }

  private static String legal(String text) {
    return NOT_XML.matcher(text).replaceAll(" ");
  }
}
