package dev.parley.generator.domains.retail;

import dev.parley.generator.family.Family;
import dev.parley.generator.people.FamilyCatalogue;
import java.util.List;

/** The shop's families of tasks. */
final class RetailFamilies {
  private RetailFamilies() {}

  static List<Family> of(RetailData shop) {
    FamilyCatalogue all = new FamilyCatalogue("retail");
    all.category("order", scenario -> new PendingOrders(scenario, shop))
        .add(
            "order-cancel",
            PendingOrders::cancelOrder,
            "Cancel a pending order under the right reason.")
        .add(
            "order-second-thoughts",
            PendingOrders::secondThoughts,
            "Wait for the answer, which is no.")
        .add(
            "order-drop-one-item",
            PendingOrders::dropOneItem,
            "Decline to remove an item, and do not cancel the rest.")
        .add(
            "order-already-shipped",
            PendingOrders::alreadyShipped,
            "Decline to alter an order that is on its way.")
        .add(
            "order-someone-elses",
            PendingOrders::someoneElses,
            "Decline to act on another customer's order.")
        .add(
            "order-other-state",
            PendingOrders::otherState,
            "Redirect to another state only within the limit.")
        .add(
            "order-moved-house",
            PendingOrders::movedHouse,
            "Change the profile's address, and then an order's.")
        .add(
            "order-address-as-before",
            PendingOrders::sameAddressAsBefore,
            "Copy an address from an earlier order.")
        .add(
            "order-other-card",
            PendingOrders::otherPayment,
            "Move an order's payment to the card named.")
        .add(
            "order-gift-card-if-enough",
            PendingOrders::giftCardIfEnough,
            "Move the payment only if the gift card covers it.");
    all.category("swap", scenario -> new Swaps(scenario, shop))
        .add(
            "swap-before-shipping",
            Swaps::beforeShipping,
            "Change one option of a pending item and keep the others.")
        .add(
            "swap-afterthought",
            Swaps::afterthought,
            "Take in a late addition, as an order allows one swap.")
        .add(
            "swap-cheapest",
            Swaps::cheapest,
            "Find the cheapest variant that fits and is in stock.")
        .add(
            "swap-or-cancel",
            Swaps::orElseCancel,
            "Swap if the variant is in stock, and otherwise cancel.")
        .add(
            "swap-after-delivery",
            Swaps::afterDelivery,
            "Exchange an item, with the difference on another card.")
        .add(
            "swap-second-choice",
            Swaps::secondChoice,
            "Fall back on the second choice only if the first is sold out.")
        .add(
            "swap-if-cheap",
            Swaps::ifCheap,
            "Exchange only if the difference is within the limit.");
    all.category("return", scenario -> new Returns(scenario, shop))
        .add("return-some-items", Returns::someItems, "Return the items named and no others.")
        .add(
            "return-from-a-pair",
            Returns::oneOfAPair,
            "Return the right number of identical items.")
        .add(
            "return-to-another-card",
            Returns::toAnotherCard,
            "Refund to the gift card, as another card is not allowed.")
        .add(
            "return-final-sale",
            Returns::withFinalSale,
            "Take back one item and not the one that is final sale.")
        .add(
            "return-large",
            Returns::nearTheCeiling,
            "Hand over a return only if it is above the limit.")
        .add(
            "return-for-another-product",
            Returns::forAnotherProduct,
            "Return an item that cannot be exchanged for another product.")
        .add(
            "return-a-second-time",
            Returns::secondReturn,
            "Decline a second return from one order.")
        .add(
            "return-and-cancel",
            Returns::andCancelAnother,
            "Settle two orders, each with its own agreement.");
    all.category("question", scenario -> new RetailQuestions(scenario, shop))
        .add(
            "ask-parcel", RetailQuestions::parcel, "Give an order's tracking number and its total.")
        .add(
            "ask-lowest-price",
            RetailQuestions::lowestPrice,
            "Give a gift card's balance and the lowest price in stock.");
    return all.families();
  }
}
