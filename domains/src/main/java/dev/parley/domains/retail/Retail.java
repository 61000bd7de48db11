package dev.parley.domains.retail;

import dev.parley.domain.Domain;
import dev.parley.task.Task;
import dev.parley.tau2.CommonTools;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Schema;
import java.util.Map;

/** The shop for generated data: τ²-bench's tools with its quirks corrected. */
public final class Retail implements Domain {
  private static final RetailTools TOOLS = new RetailTools(new CorrectedRetailRules());
  private static final Toolbox TOOLBOX = new Toolbox(TOOLS.all());

  public static final Schema SCHEMA = Schema.of(Product.TABLE, User.TABLE, Order.TABLE);

  public static final Tool<RetailArgs.Email, String> FIND_BY_EMAIL = RetailTools.FIND_BY_EMAIL;
  public static final Tool<RetailArgs.NameAndZip, String> FIND_BY_NAME = TOOLS.findByName;
  public static final Tool<RetailArgs.UserId, User> GET_USER = RetailTools.GET_USER;
  public static final Tool<RetailArgs.OrderId, Order> GET_ORDER = RetailTools.GET_ORDER;
  public static final Tool<RetailArgs.ProductId, Product> GET_PRODUCT = RetailTools.GET_PRODUCT;
  public static final Tool<RetailArgs.ItemId, Product.Variant> GET_ITEM = RetailTools.GET_ITEM;
  public static final Tool<CommonTools.NoArguments, Map<String, String>> LIST_PRODUCTS =
      RetailTools.LIST_PRODUCTS;
  public static final Tool<RetailArgs.UserAddress, User> CHANGE_USER_ADDRESS =
      RetailTools.CHANGE_USER_ADDRESS;
  public static final Tool<RetailArgs.Cancel, Order> CANCEL = TOOLS.cancel;
  public static final Tool<RetailArgs.OrderAddress, Order> CHANGE_ADDRESS = TOOLS.changeAddress;
  public static final Tool<RetailArgs.Swap, Order> CHANGE_ITEMS = TOOLS.changeItems;
  public static final Tool<RetailArgs.ChangePayment, Order> CHANGE_PAYMENT = TOOLS.changePayment;
  public static final Tool<RetailArgs.Swap, Order> EXCHANGE = TOOLS.exchange;
  public static final Tool<RetailArgs.Return, Order> RETURN = TOOLS.returnItems;

  @Override
  public String name() {
    return "retail";
  }

  @Override
  public Schema schema() {
    return SCHEMA;
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return party == Party.AGENT ? TOOLBOX : Toolbox.EMPTY;
  }
}
