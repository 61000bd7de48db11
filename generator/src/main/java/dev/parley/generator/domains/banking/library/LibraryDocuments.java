package dev.parley.generator.domains.banking.library;

import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.generator.text.Templates;
import dev.parley.value.Money;
import dev.parley.world.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes a library out as articles of the knowledge base. */
public final class LibraryDocuments {
  /** A term with its figure, as a template sees it. */
  public record Clause(Term term, int figure) {
    public String heading() {
      return term.heading();
    }

    public Money rupees() {
      return Money.of(figure);
    }
  }

  private static final String DIRECTORY_HEADING = "Billing names";
  public static final String CODE_HEADING = "Holder";

  private final Templates templates;
  private final List<Document> documents = new ArrayList<>();

  /** Above the numbers of the notices on circulars. */
  private int regroupingNotice = 1_401;

  private LibraryDocuments(Templates templates) {
    this.templates = templates;
  }

  /** In the order of their names, as they are read back from files. */
  public static List<Document> of(Library library, Templates templates) {
    LibraryDocuments all = new LibraryDocuments(templates);
    library.products().forEach(all::addTerms);
    library.circulars().values().stream().flatMap(List::stream).forEach(all::addCircular);
    library.payees().stream().flatMap(List::stream).forEach(all::addPayee);
    return all.documents.stream().sorted(Comparator.comparing(Document::name)).toList();
  }

  private static String directoryTitle(Payee payee) {
    return "Merchant directory: " + payee.name();
  }

  public static String codeTitle(Payee payee) {
    return "Gateway code " + payee.code();
  }

  private void addTerms(Product product) {
    if (!product.series().equals(product.printedSeries())) {
      String title = "Notice " + regroupingNotice++;
      add(
          title,
          "regrouping",
          Map.of("title", title, "product", product, "heading", Library.NOTICE_HEADING));
    }
    for (Product.Edition edition : product.editions()) {
      List<Clause> clauses =
          edition.figures().entrySet().stream()
              .map(one -> new Clause(one.getKey(), one.getValue()))
              .toList();
      add(
          product.fullName() + " " + edition.from(),
          "terms",
          Map.of("title", product.titleOf(edition), "product", product, "clauses", clauses));
    }
  }

  private void addCircular(Circular circular) {
    Term term = circular.term();
    add(
        circular.title(),
        "circular",
        Map.of(
            "circular", circular, "set", new Clause(term, circular.figure()), "kind", term.kind()));
    Circular.Notice notice = circular.notice();
    if (notice != null) {
      add(
          notice.title(),
          "notice",
          Map.of(
              "circular",
              circular,
              "set",
              new Clause(term, notice.figure()),
              "heading",
              Library.NOTICE_HEADING));
      if (notice.revokedBy() != null) {
        add(
            "Notice " + notice.revokedBy(),
            "revocation",
            Map.of("notice", notice, "heading", Library.NOTICE_HEADING));
      }
    }
  }

  private void addPayee(Payee payee) {
    add(
        "merchant " + payee.name(),
        "merchant",
        Map.of("title", directoryTitle(payee), "heading", DIRECTORY_HEADING, "payee", payee));
    add(
        payee.code(),
        "gateway",
        Map.of("title", codeTitle(payee), "heading", CODE_HEADING, "payee", payee));
  }

  private void add(String name, String template, Map<String, ?> model) {
    documents.add(
        new Document(
            KnowledgeTools.LIBRARY + name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"),
            templates.render("indian_banking/library/" + template + ".ftl", model)));
  }
}
