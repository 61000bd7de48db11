package dev.parley.domains.banking;

import dev.parley.domain.Domain;
import dev.parley.domains.banking.rows.Account;
import dev.parley.domains.banking.rows.AddressChange;
import dev.parley.domains.banking.rows.Card;
import dev.parley.domains.banking.rows.Cheque;
import dev.parley.domains.banking.rows.ChequeBookOrder;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Entry;
import dev.parley.domains.banking.rows.FixedDeposit;
import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Loan;
import dev.parley.domains.banking.rows.Mandate;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rows.RecurringDeposit;
import dev.parley.domains.banking.rows.Session;
import dev.parley.domains.banking.rows.StatementOrder;
import dev.parley.domains.banking.rows.Ticket;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.tools.AccountTools;
import dev.parley.domains.banking.tools.Calculators;
import dev.parley.domains.banking.tools.CardTools;
import dev.parley.domains.banking.tools.ChequeTools;
import dev.parley.domains.banking.tools.DepositTools;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.domains.banking.tools.LoanTools;
import dev.parley.domains.banking.tools.MandateTools;
import dev.parley.domains.banking.tools.OpenDepositTools;
import dev.parley.domains.banking.tools.PaperworkTools;
import dev.parley.domains.banking.tools.ProductTools;
import dev.parley.domains.banking.tools.RateTools;
import dev.parley.domains.banking.tools.RequestTools;
import dev.parley.score.ReferenceRule;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Schema;
import dev.parley.world.View;
import java.util.List;
import java.util.Set;

/** The bank's tables and tools. */
public final class IndianBanking implements Domain {
  public static final String NAME = "indian_banking";

  public static final Toolbox TOOLS =
      new Toolbox(
          List.of(
              KnowledgeTools.SEARCH,
              AccountTools.BALANCE,
              AccountTools.DETAILS,
              AccountTools.HISTORY,
              DepositTools.FD_DETAILS,
              DepositTools.RD_DETAILS,
              RateTools.RATES,
              Calculators.FD_MATURITY,
              Calculators.RD_MATURITY,
              OpenDepositTools.CREATE_FD,
              OpenDepositTools.CREATE_RD,
              DepositTools.CLOSURE_QUOTE,
              DepositTools.CLOSE,
              DepositTools.RENEW,
              LoanTools.DETAILS,
              LoanTools.FORECLOSURE_QUOTE,
              Calculators.EMI,
              RateTools.GOLD_RATE,
              Calculators.GOLD_LOAN,
              CardTools.DETAILS,
              CardTools.FREEZE,
              CardTools.BLOCK,
              CardTools.SET_CONTROLS,
              MandateTools.SHOW,
              MandateTools.CANCEL,
              ChequeTools.STOP,
              ChequeTools.ORDER_BOOK,
              PaperworkTools.STATEMENT,
              PaperworkTools.ADDRESS,
              RequestTools.RAISE,
              RequestTools.STATUS,
              ProductTools.INSURANCE,
              ProductTools.CATALOGUE,
              RequestTools.TRANSFER));

  private static final Schema SCHEMA =
      Schema.of(
          BankRules.TABLE,
          Session.TABLE,
          Customer.TABLE,
          Account.TABLE,
          Entry.TABLE,
          Cheque.TABLE,
          FixedDeposit.TABLE,
          RecurringDeposit.TABLE,
          Loan.TABLE,
          Card.TABLE,
          Mandate.TABLE,
          InsurancePolicy.TABLE,
          Ticket.TABLE,
          Offer.TABLE,
          ChequeBookOrder.TABLE,
          StatementOrder.TABLE,
          AddressChange.TABLE);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Schema schema() {
    return SCHEMA;
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return party == Party.AGENT ? TOOLS : Toolbox.EMPTY;
  }

  @Override
  public String customerContext(View world) {
    return CustomerCard.of(world, world.get(Session.TABLE).customerId());
  }

  @Override
  public ReferenceRule referenceRule() {
    return new ReferenceRule(
        Set.of(ChequeBookOrder.TABLE.name(), StatementOrder.TABLE.name()),
        Set.of(Entry.TABLE.name()));
  }
}
