package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import dev.parley.value.Canonical;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The tables of {@code seeds/indian_banking} that people and their affairs are drawn from. */
public record BankTables(
    List<Locality> localities,
    List<String> buildings,
    List<GivenName> givenNames,
    List<Surname> surnames,
    List<Profession> professions,
    List<Merchant> merchants,
    List<Biller> billers,
    List<Plan> plans,
    List<Complaint> complaints) {

  private static final String FOLDER = "indian_banking/";
  private static final int LARGEST_AMOUNT = 5_000_000;

  /** A neighbourhood with a branch. Its community is that of most names there. */
  public record Locality(
      String name, String city, String state, String pincode, String community) {}

  public record GivenName(String name, Customer.Gender gender, String community) {}

  public record Surname(String name, String community) {}

  public record Profession(
      String name, Customer.Employment employment, @Nullable String employer, Range income) {}

  public record Merchant(String name, Entry.Channel channel, Range amount) {}

  public record Biller(String payee, Mandate.Purpose purpose, Range amount) {}

  public record Plan(
      String name, InsurancePolicy.Cover cover, String insurer, Range lakhs, int premiumPerLakh) {}

  public record Complaint(Ticket.Category category, String description) {}

  /** Whole numbers, both ends included. */
  public record Range(int low, int high) {
    static Range of(CsvRow row, String lowColumn, String highColumn, int least) {
      int low = row.whole(lowColumn, least, LARGEST_AMOUNT);
      return new Range(low, row.whole(highColumn, low, LARGEST_AMOUNT));
    }

    public int draw(Rng rng) {
      return rng.between(low, high);
    }
  }

  public static BankTables read(Tables tables) {
    BankTables read =
        new BankTables(
            rows(
                tables,
                "places.csv",
                "locality,city,state,pincode,community",
                BankTables::locality),
            rows(tables, "buildings.csv", "name", row -> row.text("name")),
            rows(tables, "given_names.csv", "name,gender,community", BankTables::givenName),
            rows(
                tables,
                "surnames.csv",
                "name,community",
                row -> new Surname(row.text("name"), community(row))),
            rows(
                tables,
                "professions.csv",
                "profession,employment,employer,min_income,max_income",
                BankTables::profession),
            rows(
                tables,
                "merchants.csv",
                "name,channel,min_amount,max_amount",
                BankTables::merchant),
            rows(tables, "billers.csv", "payee,purpose,min_amount,max_amount", BankTables::biller),
            rows(
                tables,
                "insurance_plans.csv",
                "name,cover,insurer,min_lakh,max_lakh,premium_per_lakh",
                BankTables::plan),
            rows(tables, "complaints.csv", "category,description", BankTables::complaint));
    read.checkEnough(tables);
    return read;
  }

  public List<Biller> subscriptions() {
    return billers.stream()
        .filter(biller -> biller.purpose() == Mandate.Purpose.SUBSCRIPTION)
        .toList();
  }

  public List<Merchant> shops() {
    return merchants.stream().filter(merchant -> merchant.channel() == Entry.Channel.POS).toList();
  }

  /** The plans that the insured can claim on in person. */
  public List<Plan> livingCover() {
    return plans.stream().filter(plan -> plan.cover() != InsurancePolicy.Cover.LIFE).toList();
  }

  private void checkEnough(Tables tables) {
    need(
        tables,
        "places.csv",
        localities.stream().map(Locality::city).distinct().count() >= 2,
        "two cities");
    need(
        tables,
        "given_names.csv",
        givenNames.stream().map(GivenName::gender).distinct().count() == 2,
        "a female and a male name");
    need(
        tables,
        "professions.csv",
        professions.stream().map(Profession::employment).distinct().count() == 3,
        "a row each for salaried, self_employed and retired");
    need(tables, "merchants.csv", !shops().isEmpty(), "a row with the channel pos");
    need(tables, "billers.csv", subscriptions().size() >= 3, "three subscriptions");
    need(
        tables,
        "billers.csv",
        billers.stream().map(Biller::payee).distinct().count() == billers.size(),
        "a different payee on each row");
    need(tables, "insurance_plans.csv", !livingCover().isEmpty(), "a health or accident plan");
    need(tables, "complaints.csv", complaints.size() >= 2, "two rows");
  }

  private static void need(Tables tables, String file, boolean met, String what) {
    if (!met) {
      throw tables.error(FOLDER + file, "the tasks need at least " + what);
    }
  }

  /** {@code header} names the columns, as the file's first line does. */
  private static <T> List<T> rows(
      Tables tables, String file, String header, Function<CsvRow, T> reader) {
    return tables.read(FOLDER + file, header.split(",", -1)).stream().map(reader).toList();
  }

  private static Locality locality(CsvRow row) {
    String pincode = Integer.toString(row.whole("pincode", 100_000, 999_999));
    return new Locality(
        row.text("locality"), row.text("city"), row.text("state"), pincode, community(row));
  }

  private static GivenName givenName(CsvRow row) {
    return new GivenName(
        row.text("name"), row.choice("gender", Customer.Gender.class), community(row));
  }

  private static Merchant merchant(CsvRow row) {
    return new Merchant(
        row.text("name"),
        row.choice("channel", List.of(Entry.Channel.UPI, Entry.Channel.POS)),
        amount(row));
  }

  private static Profession profession(CsvRow row) {
    Customer.Employment employment = row.choice("employment", Customer.Employment.class);
    String employer = employment == Customer.Employment.SELF_EMPLOYED ? null : row.text("employer");
    return new Profession(
        row.text("profession"),
        employment,
        employer,
        Range.of(row, "min_income", "max_income", 15_000));
  }

  private static Biller biller(CsvRow row) {
    Mandate.Purpose purpose =
        row.choice(
            "purpose",
            List.of(
                Mandate.Purpose.SUBSCRIPTION,
                Mandate.Purpose.UTILITY,
                Mandate.Purpose.INVESTMENT,
                Mandate.Purpose.DONATION));
    return new Biller(row.text("payee"), purpose, amount(row));
  }

  private static Plan plan(CsvRow row) {
    return new Plan(
        row.text("name"),
        row.choice("cover", InsurancePolicy.Cover.class),
        row.text("insurer"),
        Range.of(row, "min_lakh", "max_lakh", 1),
        row.whole("premium_per_lakh", 1, 100_000));
  }

  private static Complaint complaint(CsvRow row) {
    return new Complaint(
        row.choice(
            "category",
            List.of(
                Ticket.Category.APP_ISSUE,
                Ticket.Category.SERVICE_QUALITY,
                Ticket.Category.GENERAL_QUERY)),
        row.text("description"));
  }

  private static Range amount(CsvRow row) {
    return Range.of(row, "min_amount", "max_amount", 1);
  }

  private static String community(CsvRow row) {
    return Canonical.loose(row.text("community"));
  }
}
