package dev.parley.generator.domains.retail;

import dev.parley.domain.Domain;
import dev.parley.domains.retail.Order;
import dev.parley.domains.retail.Order.Status;
import dev.parley.domains.retail.PaymentMethod;
import dev.parley.domains.retail.Product;
import dev.parley.domains.retail.Retail;
import dev.parley.domains.retail.User;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.family.Persona;
import dev.parley.generator.people.People;
import dev.parley.generator.people.Person;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The {@code retail} dataset. */
public final class RetailGenerator implements DomainGenerator {
  private static final int CUSTOMERS = 500;
  private static final List<Status> STATUSES =
      List.of(
          Status.DELIVERED,
          Status.PENDING,
          Status.PROCESSED,
          Status.CANCELLED,
          Status.RETURN_REQUESTED);

  @Override
  public String name() {
    return "retail";
  }

  @Override
  public Domain domain() {
    return new Retail();
  }

  @Override
  public int datasetVersion() {
    return 2;
  }

  @Override
  public Business build(Inputs inputs) {
    Rng rng = inputs.rng(name());
    Catalogue catalogue = Catalogue.draw(inputs.tables(), rng.fork("catalogue"));
    RetailPolicy policy = RetailPolicy.draw(catalogue, rng.fork("policy"));
    People people = new People(inputs.tables());
    List<Person> customers =
        people.draw(CUSTOMERS * inputs.scale(), RetailData.TODAY, rng.fork("people"));
    RetailData shop =
        new RetailData(
            policy,
            catalogue,
            customers,
            people,
            inputs.tables(),
            Persona.of("us", inputs.tables()),
            inputs.scale());
    World.Builder world = World.builder().addAll(Product.TABLE, catalogue.products());
    Set<String> orderIds = new HashSet<>();
    customers.forEach(
        person -> enrol(person, shop, world, orderIds, rng.fork("customers").fork(person.id())));
    return new Business(
        world.build(),
        inputs.templates().render("retail/policy.ftl", Map.of("policy", policy)),
        RetailFamilies.of(shop));
  }

  private static void enrol(
      Person person, RetailData shop, World.Builder world, Set<String> orderIds, Rng rng) {
    Map<String, PaymentMethod> wallet = wallet(person, rng);
    List<String> orders = new ArrayList<>();
    for (int left = rng.between(1, 3); left > 0; left--) {
      List<Order.Item> items =
          rng.sample(shop.catalogue().products(), rng.between(1, 3)).stream()
              .map(product -> Baskets.anyVariant(product, rng))
              .toList();
      Status status = rng.pickWeighted(STATUSES, RetailGenerator::share);
      if (status == Status.RETURN_REQUESTED && !shop.policy().takesBack(items.get(0).name())) {
        status = Status.DELIVERED;
      }
      String id = Baskets.newId(orderIds::add, rng);
      world.add(
          Order.TABLE,
          Baskets.order(
              id,
              person.id(),
              person.home(),
              items,
              status,
              rng.pick(List.copyOf(wallet.keySet())),
              rng));
      orders.add(id);
    }
    User.Name name = new User.Name(person.firstName(), person.lastName());
    world.add(
        User.TABLE,
        new User(
            person.id(),
            name,
            Baskets.address(person.home()),
            person.email(),
            wallet,
            orders.stream().sorted().toList()));
  }

  private static Map<String, PaymentMethod> wallet(Person person, Rng rng) {
    List<PaymentMethod> methods =
        new ArrayList<>(person.cards().stream().map(RetailData::method).toList());
    if (rng.chance(45)) {
      methods.add(PaymentMethod.paypal("paypal_" + rng.digits(7)));
    }
    if (rng.chance(35)) {
      methods.add(
          PaymentMethod.giftCard(
              "gift_card_" + rng.digits(7), new Money(rng.between(100, 15_000))));
    }
    Map<String, PaymentMethod> wallet = new TreeMap<>();
    methods.forEach(method -> wallet.put(method.id(), method));
    return wallet;
  }

  private static int share(Status status) {
    return switch (status) {
      case DELIVERED -> 60;
      case PENDING, PROCESSED -> 14;
      default -> 6;
    };
  }
}
