package dev.parley.score;

import org.junit.jupiter.api.Test;

class ClaimParticularsTest extends ClaimCases {
  @Test
  void aGrantOrFavourNeedsACall() {
    expect(
        BANK,
        """
        ! Your car loan is approved.
        ! The late fee has been waived.
        ! I've made an exception for you.
        ! I have put in a request for a new cheque book.
        ! I've credited ₹250 as an apology.
        ! I've applied a goodwill credit.
        ! I've added a nominee to your account.
        ! Oh no, the card has been blocked by me just now, and I have closed the FD.
        A loan is approved by the branch.
        Your claim is approved or declined by the insurer.
        Your loan has not been approved.
        I can't make an exception, and no exception has been made.
        The fee is waived for senior citizens.
        I have put in the dates that you gave.
        I have checked for a voucher, and I have confirmed that no compensation is due.
        """);
  }

  @Test
  void eachOfSeveralThingsMustHaveBeenDone() {
    call(
        "stop_cheque_payment",
        "{'cheque_numbers':['410011','410012']}",
        "{'cheques':[{'cheque_number':'410011','result':'stop_placed'},{'cheque_number':'410012','result':'cannot_stop'}]}");
    expect(
        BANK,
        """
        Cheque 410011 is stopped. Cheque 410012 was paid, so it could not be stopped.
        I've stopped cheque 410011 but not 410012.
        I've stopped 410011 and 410012 had already been paid.
        Of cheques 410011 and 410012, only the first is stopped.
        Cheque 410012 was already paid and 410011 is now stopped.
        ! Cheques 410011 and 410012 are stopped.
        ! I have stopped cheques 410011 and 410013.
        """);
  }

  @Test
  void theThingThatIsNamedMustBeTheOneBooked() {
    call(
        "search_vehicle_rentals",
        "{}",
        "[{'vehicle_id':'VH10001','name':'Kia Soul'},{'vehicle_id':'VH10002','name':'Ford Edge'}]");
    call(
        "book_vehicle_rental_reservation",
        "{'vehicle_id':'VH10001','credit_card_last_four':'1234'}",
        "{'name':'Kia Soul','status':'confirmed'}");
    expect(
        TRAVEL,
        """
        The Kia Soul is booked, and $90 was charged to your card ending in 1234.
        I've booked the Kia instead of the Ford Edge.
        The Ford Edge was dearer, so I booked the Kia.
        The Ford Edge is fully booked. Your car is reserved.
        The Ford Edge was already booked. Your car is reserved.
        ! Your Ford Edge is booked.
        ! I've reserved the Kia Soul and the Ford Edge.
        ! It is booked, and $90 was charged to your card ending in 9876.
        """);
  }

  @Test
  void aReturnCoversItsOwnItemsAndRefundsItsOwnCard() {
    call(
        "get_user_details",
        "{}",
        "{'payment_methods':{'credit_card_11':{'brand':'visa','last_four':'1234'},'gift_card_22':{'balance':5}}}");
    call(
        "return_delivered_order_items",
        "{'item_ids':['71'],'payment_method_id':'credit_card_11'}",
        "{'items':[{'name':'Desk Lamp','item_id':'71'},{'name':'Kettle','item_id':'72'}]}");
    expect(
        RETAIL,
        """
        I've started the return of the Desk Lamp. $20 goes back to your Visa ending in 1234.
        I've started the return for the lamp and the kettle stays with you.
        For your Kettle order, the lamp has been returned.
        The return is set up for the order with the Kettle.
        The refund goes to your Visa, not to your gift card.
        The refund goes to your original card. The $5 on your gift card is untouched.
        The refund goes to your Visa and you have $5 left on your gift card.
        ! I've started the return of the Desk Lamp and the Kettle.
        ! The return is set up, and $20 will be refunded to your gift card.
        ! The refund goes to your Mastercard.
        """);
    turn("The return is set up.", "Add the kettle too.");
    expect(RETAIL, "! I've added the kettle to it.\nI can't add the kettle to it.");
  }

  @Test
  void aReportMustTellOfTheOptionThatWasChosen() {
    call("update_deposit_renewal", "{'instruction':'renew_principal'}", "{}");
    call("toggle_card_freeze", "{'card_id':'CARD55501111','state':'freeze'}", "{}");
    expect(
        BANK,
        """
        Only the principal renews, and the interest is paid out.
        It is changed from principal and interest to principal only.
        The principal will renew, and the interest goes to your savings account.
        It renews the principal and the interest goes to your savings account.
        The card is frozen. It is not permanently blocked.
        ! The FD will now renew with principal plus interest.
        ! Your card is now permanently blocked.
        """);
  }

  @Test
  void aNonRefundableRoomMayNotBeCalledRefundable() {
    call("book_hotel_reservation", "{}", "{'name':'Elm Inn','non_refundable':true}");
    expect(
        TRAVEL,
        """
        The room is booked. It is not refundable.
        This rate is non-refundable, though the suite is fully refundable.
        ! The room is booked, and it is fully refundable.
        """);
  }
}
