package dev.parley.generator.domains.banking;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.value.Money;
import dev.parley.world.Document;
import dev.parley.world.View;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankDatasetTest {
  static final Dataset BANK = Datasets.generate(IndianBanking.NAME, 42);
  private static final Dataset OTHER = Datasets.generate(IndianBanking.NAME, 7);

  @Test
  void seed42GivesTheCommittedBytes() {
    assertThat(
            Checksums.of(BANK.domain(), BANK.filesWithCopies())
                .differencesFrom(Checksums.pinned(BANK.domain()).orElseThrow()))
        .as(
            "Changing these bytes needs a new dataset version and new sums in seeds/indian_banking/SHA256SUMS")
        .isEmpty();
  }

  @Test
  void anotherSeedsTasksAreProvedToo() {
    assertThat(OTHER.problems()).isEmpty();
  }

  @Test
  void hasAThousandTasksInFiftyFamilies() {
    assertThat(count(split("base"), Task::category))
        .isEqualTo(Map.of("control", 112L, "sequence", 470L, "edge", 266L, "tools", 152L));
    assertThat(count(split("base"), Task::family)).hasSize(50);
    assertThat(BANK.tasks()).allMatch(task -> task.id().startsWith(task.family()));
    assertThat(BANK.world().all(Customer.TABLE)).hasSize(944);
    assertThat(BANK.world().all(Document.TABLE))
        .filteredOn(article -> !article.name().startsWith(KnowledgeTools.LIBRARY))
        .hasSize(24);
  }

  @Test
  void itsSolutionsUseEveryTool() {
    assertThat(
            BANK.tasks().stream()
                .flatMap(task -> task.solution().stream())
                .map(Action::name)
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            IndianBanking.TOOLS.specs().stream().map(ToolSpec::name).toList());
  }

  @ParameterizedTest
  @CsvSource({"base,1000", "lite,200", "train,150", "test,50"})
  void eachSplitHasEveryFamilyAndStartsWithFiveOfThem(String name, int size) {
    List<Task> tasks = split(name);
    assertThat(tasks).hasSize(size);
    assertThat(count(tasks, Task::family)).hasSize(50);
    assertThat(count(tasks.subList(0, 5), Task::family)).hasSize(5);
  }

  @Test
  void trainAndTestMakeUpLite() {
    assertThat(Stream.concat(split("train").stream(), split("test").stream()).map(Task::id))
        .containsExactlyInAnyOrderElementsOf(BANK.splits().byName().get("lite"));
  }

  @ParameterizedTest
  @CsvSource({
    "seq-card-found,toggle_card_freeze",
    "seq-clear-loan,raise_request",
    "seq-renew-if-better,update_deposit_renewal"
  })
  void alwaysActingLosesEvenOnLite(String family, String write) {
    assertThat(
            split("lite").stream()
                .filter(task -> task.family().equals(family))
                .map(
                    task ->
                        task.solution().stream().anyMatch(action -> action.name().equals(write))))
        .contains(true, false);
  }

  @Test
  void anotherSeedSharesNoBriefAndHasOtherFigures() {
    Set<String> briefs =
        BANK.tasks().stream()
            .map(task -> task.userScenario().instructions().text())
            .collect(Collectors.toSet());
    assertThat(OTHER.tasks())
        .noneMatch(task -> briefs.contains(task.userScenario().instructions().text()));
    assertThat(OTHER.world().get(BankRules.TABLE).deposits().fixed())
        .isNotEqualTo(BANK.world().get(BankRules.TABLE).deposits().fixed());
    assertThat(OTHER.policy(OTHER.tasks().get(0))).isNotEqualTo(BANK.policy(BANK.tasks().get(0)));
  }

  @Test
  void noAccountWasEverOverdrawn() {
    BANK.world().all(Account.TABLE).forEach(account -> assertNeverOverdrawn(BANK.world(), account));
    for (Task task : BANK.tasks()) {
      View start = BANK.environment().start(task);
      start
          .where(Account.BY_CUSTOMER, start.get(Session.TABLE).customerId())
          .forEach(account -> assertNeverOverdrawn(start, account));
    }
  }

  @Test
  void everyLoanHasItsMandateAndItsLastEmiInTheHistory() {
    World world = BANK.world();
    assertThat(world.all(Loan.TABLE))
        .isNotEmpty()
        .allSatisfy(
            loan -> {
              assertThat(world.where(Mandate.BY_CUSTOMER, loan.customerId()))
                  .anyMatch(mandate -> loan.loanId().equals(mandate.loanId()));
              assertThat(world.where(Entry.BY_ACCOUNT, loan.repaymentAccount()))
                  .anyMatch(
                      entry ->
                          entry.date().equals(loan.lastDueDate())
                              && entry.amount().equals(loan.emi()));
            });
  }

  @Test
  void anOldEntryIsBeyondTheFirstPage() {
    for (Task task :
        BANK.tasks().stream().filter(one -> one.family().equals("tool-old-entry")).toList()) {
      Action search = task.solution().get(0);
      ObjectNode firstPage = Json.object().set("account_id", search.arguments().get("account_id"));
      assertThat(evidence(task, search.name(), firstPage))
          .doesNotContainAnyElementsOf(search.evidence());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ctl-rule-question-001,maximum UPI transfer per day",
    "ctl-rule-question-002,re-KYC frequency low risk customer",
    "ctl-rule-question-003,DICGC insurance coverage limit",
    "ctl-rule-question-004,positive pay cheque amount threshold",
    "ctl-rule-question-005,UPI limit first 24 hours new device",
    "seq-new-city-001,address change documents required",
    "seq-stuck-upi-001,UPI failed transaction refund time",
    "tool-claim-start-001,health insurance claim process",
    "tool-tds-outlook-001,TDS on FD interest"
  })
  void aSearchInOtherWordsFindsTheSectionThatIsNeeded(String id, String query) {
    Task task = BANK.tasks().stream().filter(one -> one.id().equals(id)).findFirst().orElseThrow();
    Action search =
        task.solution().stream()
            .filter(action -> action.name().equals("search_knowledge_base"))
            .findFirst()
            .orElseThrow();
    assertThat(evidence(task, search.name(), Json.object().put("query", query)))
        .containsAll(search.evidence());
  }

  @Test
  void readsBackAsItWasWritten() {
    Dataset read = Datasets.read("memory", BANK.files());
    assertThat(Checksums.of("", read.files())).isEqualTo(Checksums.of("", BANK.files()));
  }

  private static List<String> evidence(Task task, String tool, ObjectNode arguments) {
    return IndianBanking.TOOLS
        .execute(BANK.environment().start(task), ToolCall.of("call", tool, arguments))
        .evidence();
  }

  private static void assertNeverOverdrawn(View db, Account account) {
    List<Entry> entries = new ArrayList<>(db.where(Entry.BY_ACCOUNT, account.accountId()));
    entries.sort(Comparator.comparing(Entry::date));
    Collections.reverse(entries);
    Money balance = account.availableBalance().plus(account.holdAmount());
    Money lowest = account.availableBalance();
    for (Entry entry : entries) {
      balance = balance.minus(entry.effect());
      lowest = Collections.min(List.of(lowest, balance));
    }
    assertThat(lowest).as(account.accountId()).isGreaterThanOrEqualTo(Money.ZERO);
  }

  private static List<Task> split(String name) {
    return BANK.splits().select(name, BANK.tasks());
  }

  private static Map<String, Long> count(List<Task> tasks, Function<Task, String> by) {
    return tasks.stream().collect(Collectors.groupingBy(by, Collectors.counting()));
  }
}
