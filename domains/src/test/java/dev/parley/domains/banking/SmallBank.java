package dev.parley.domains.banking;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.Address;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Cheque;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Deposit.Renewal;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.DepositRules;
import dev.parley.domains.banking.rules.DepositRules.Slab;
import dev.parley.domains.banking.rules.LoanRules;
import dev.parley.domains.banking.rules.LoanType;
import dev.parley.domains.banking.rules.Payout;
import dev.parley.transcript.ToolCall;
import dev.parley.value.JsonInput;
import dev.parley.value.Money;
import dev.parley.world.Document;
import dev.parley.world.World;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** A bank with one signed-in synthetic customer, and a neighbour's account. */
public final class SmallBank {
  public static final LocalDate TODAY = LocalDate.of(2026, 7, 16);
  public static final World WORLD = build();

  private SmallBank() {}

  /** A call whose arguments are JSON with single quotes. */
  public static ToolCall call(String tool, String arguments) {
    return ToolCall.of(
        "call",
        tool,
        JsonInput.read("test", arguments.replace('\'', '"').getBytes(UTF_8), ObjectNode.class));
  }

  private static World build() {
    Account savings = account("SB1111", "ME", Account.Status.ACTIVE);
    Address home = new Address("Flat 1, Lotus Court", "Baner", "Pune", "Maharashtra", "411045");
    Card.Channel channel =
        new Card.Channel(new Card.Use(true, Money.of(20_000)), new Card.Use(false, Money.ZERO));
    Card card =
        new Card(
            "CARD4821",
            "ME",
            Card.Type.DEBIT,
            "RuPay",
            Card.Status.ACTIVE,
            TODAY.plusYears(2),
            "SB1111",
            null,
            null,
            new Card.Controls(channel, channel, channel),
            null);
    return World.builder()
        .add(BankRules.TABLE, rules())
        .add(Session.TABLE, new Session("ME"))
        .add(
            Customer.TABLE,
            new Customer(
                "ME",
                "Test Customer",
                40,
                Customer.Gender.FEMALE,
                false,
                "nurse",
                Customer.Employment.SALARIED,
                "A hospital",
                Money.of(50_000),
                null,
                Customer.Kyc.VERIFIED,
                "me@mail.example",
                "XXXXXX0000",
                home,
                home))
        .addAll(
            Account.TABLE,
            List.of(
                savings,
                account("SB2222", "ME", Account.Status.DORMANT),
                account("SB3333", "NEIGHBOUR", Account.Status.ACTIVE),
                account("SB4444", "ME", Account.Status.ACTIVE)))
        .add(
            Entry.TABLE,
            new Entry(
                "TXN1",
                "SB1111",
                TODAY.minusDays(9),
                "SALARY",
                Money.of(50_000),
                Entry.Direction.CREDIT,
                Entry.Channel.NEFT))
        .add(
            Entry.TABLE,
            new Entry(
                "TXN2",
                "SB1111",
                TODAY.minusDays(2),
                "SHOP",
                Money.of(700),
                Entry.Direction.DEBIT,
                Entry.Channel.POS))
        .add(Cheque.TABLE, new Cheque("SB1111", 100_001, Cheque.Status.CLEARED))
        .add(FixedDeposit.TABLE, deposit("FD1", savings, Payout.CUMULATIVE))
        .add(FixedDeposit.TABLE, deposit("FD2", savings, Payout.QUARTERLY))
        .add(
            RecurringDeposit.TABLE,
            RecurringDeposit.booked(
                "RD1",
                savings,
                new RecurringDeposit.Terms(
                    Money.of(10_000), new BigDecimal("8.3"), 12, Renewal.NO_RENEWAL, null),
                LocalDate.of(2026, 5, 16),
                TODAY))
        .add(
            Loan.TABLE,
            new Loan(
                "LN1",
                "ME",
                LoanType.PERSONAL_LOAN,
                Money.of(500_000),
                Money.of(300_000),
                new BigDecimal("12.5"),
                Money.of(16_000),
                20,
                LocalDate.of(2026, 8, 7),
                "SB1111"))
        .add(Card.TABLE, card)
        .add(
            Mandate.TABLE,
            new Mandate(
                "MND1",
                "ME",
                "SB1111",
                "Film Club",
                Mandate.Purpose.SUBSCRIPTION,
                Money.of(199),
                "monthly",
                TODAY,
                Mandate.Status.ACTIVE,
                Mandate.Rail.UPI_AUTOPAY,
                null,
                null))
        .add(
            Document.TABLE,
            new Document(
                "upi",
                "# UPI\n\nPreamble.\n\n## Daily limit\n\nSend up to a lakh.\n\n## Refunds\n\nUnlimited patience."))
        .build();
  }

  private static FixedDeposit deposit(String id, Account source, Payout payout) {
    FixedDeposit.Terms terms =
        new FixedDeposit.Terms(
            Money.of(100_000), new BigDecimal("7.1"), 24, payout, Renewal.NO_RENEWAL, null);
    return FixedDeposit.booked(id, source, terms, LocalDate.of(2026, 1, 16), TODAY);
  }

  private static Account account(String id, String owner, Account.Status status) {
    return new Account(
        id,
        owner,
        Account.Type.SAVINGS,
        status,
        "TEST0000001",
        "Baner, Pune",
        List.of(owner),
        null,
        TODAY.minusYears(5),
        Money.of(250_000),
        Money.of(10_000),
        new Account.ChequeBook(100_001, 100_025));
  }

  private static BankRules rules() {
    Money lakh = Money.of(100_000);
    return new BankRules(
        "Test Bank",
        1,
        TODAY,
        new DepositRules(
            new DepositRules.Product(
                Money.of(5_000),
                List.of(
                    new Slab(1, 12, new BigDecimal("6.8")),
                    new Slab(13, 60, new BigDecimal("7.1")))),
            new DepositRules.Product(
                Money.of(500),
                List.of(
                    new Slab(6, 12, new BigDecimal("6.5")),
                    new Slab(13, 60, new BigDecimal("6.8")))),
            new BigDecimal("0.5"),
            BigDecimal.ONE),
        new LoanRules(
            List.of(),
            BigDecimal.valueOf(2),
            BigDecimal.valueOf(18),
            BigDecimal.valueOf(75),
            Money.of(6_300)),
        new BankRules.CardRules(Money.of(50_000), lakh, lakh, 7),
        new BankRules.ServiceRules(1, 5, 7, 7),
        new BankRules.Notices(
            lakh, lakh, 20, 10, 8, 2, lakh, lakh, lakh, BigDecimal.TEN, 60, 24, lakh, 2, 30, 30));
  }
}
