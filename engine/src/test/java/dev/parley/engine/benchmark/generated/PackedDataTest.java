package dev.parley.engine.benchmark.generated;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.engine.store.DataArchive;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.world.Index;
import dev.parley.world.World;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PackedDataTest {
  static List<String> domains() {
    return Datasets.domains();
  }

  @ParameterizedTest
  @MethodSource("domains")
  void whatIsDecodedFromTheJarEncodesToTheCommittedBytesOfSeed42(String domain) {
    PackedData packed = PackedData.of(domain, 42).orElseThrow();
    Dataset dataset = packed.dataset();
    Map<String, byte[]> files = dataset.files();

    assertThat(Checksums.pinned(domain).orElseThrow().byPath())
        .containsAllEntriesOf(Checksums.of(domain, files).byPath());
    assertThat(packed.sha256()).isEqualTo(DataArchive.digest(files));
    assertThat(dataset.tasksOf("base")).isEqualTo(dataset.tasks());
  }

  @Test
  void anotherSeedIsNotPacked() {
    assertThat(PackedData.of("indian_banking", 7)).isEmpty();
  }

  @Test
  void everyLookUpInTheBankFindsWhatItDoesWhenAllIsDecoded() {
    PackedData packed = PackedData.of("indian_banking", 42).orElseThrow();
    World lazy = packed.dataset().world();
    World whole = Datasets.read("whole", packed.files()).world();
    List<Index<?>> byCustomer =
        List.of(
            Account.BY_CUSTOMER,
            Card.BY_CUSTOMER,
            FixedDeposit.BY_CUSTOMER,
            InsurancePolicy.BY_CUSTOMER,
            Loan.BY_CUSTOMER,
            Mandate.BY_CUSTOMER,
            Offer.BY_CUSTOMER,
            RecurringDeposit.BY_CUSTOMER,
            Ticket.BY_CUSTOMER);

    assertThat(lazy.tableNames()).isEqualTo(whole.tableNames());
    for (Customer customer : whole.all(Customer.TABLE)) {
      String id = customer.customerId();
      assertThat(lazy.find(Customer.TABLE, id)).contains(customer);
      byCustomer.forEach(
          index -> assertThat(lazy.where(index, id)).isEqualTo(whole.where(index, id)));
    }
    for (Account account : whole.all(Account.TABLE)) {
      assertThat(lazy.where(Entry.BY_ACCOUNT, account.accountId()))
          .isEqualTo(whole.where(Entry.BY_ACCOUNT, account.accountId()));
    }
    assertThat(lazy.find(Customer.TABLE, "CUST0")).isEmpty();
    assertThat(lazy.where(Entry.BY_ACCOUNT, "CUST0")).isEmpty();
  }
}
