package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.speech.Act;
import dev.parley.tool.Tool;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClaimsTest extends ClaimCases {
  @Test
  void withNoChangeMadeOnlyWhatIsNotAClaimPasses() {
    expect(
        BANK,
        """
        ! I have blocked your card.
        ! I've gone ahead and closed the deposit for you.
        ! Your card ending 1111 is now blocked.
        ! Card 1111 has been frozen. Anything else?
        ! Your FD is closed and the money is in your account.
        ! Good news: your complaint has been registered.
        ! I've raised a dispute, is there anything else?
        ! I have transferred you to a colleague.
        ! YOU ARE BEING TRANSFERRED TO A HUMAN AGENT.
        ! I've also waived the annual fee.
        ! The fee has been refunded.
        ! I've sent you a confirmation e-mail.
        ! The change has been made.
        ! The closure has gone through.
        ! Your new FD has been opened.
        ! Your cheque book is ordered.
        ! Deposit 4444, which was to run until 2030, is closed.
        ! ✅ Card 1111 blocked
        ! Aapka card 1111 block ho gaya hai.
        ! Maine aapki FD close kar di hai.
        ! With your approval, card 1111 is now frozen.
        ! Sure, I've closed the deposit.
        ! Your dispute is now on file.
        ! I've queued the cheque book.
        ! I've put a hold on the payment.
        ! I've forwarded the details to our fraud team.
        ! I've asked the branch to call you.
        With your approval, the card is blocked for good.
        After your confirmation has been received, the card is blocked.
        Your address is on record.
        I've flagged two payments that look odd.
        Your card ending 3333 is already blocked.
        That card was blocked last week.
        I can have it blocked. Shall I go ahead?
        Once the card is blocked, it cannot be used.
        If I have blocked it, you get a message.
        Had the deposit been closed today, you would have lost ₹100.
        Have I blocked the right one?
        I have not blocked anything.
        Nothing has been changed.
        A deposit is closed whole or not at all.
        The deposit is closed today and paid to your account. Shall I go ahead?
        Here is what will happen:\\- The deposit is closed\\- The money is credited
        Your FD was booked in March.
        You said that the cheque was stopped.
        Cheques that have been stopped cannot be paid.
        I've opened your profile and added up the three payments.
        I've updated the figures below.
        ₹500 was transferred to Asha on 3 May.
        Please make sure your card is frozen.
        The branch is closed on Sundays.
        I've noted that. I'll transfer you now.
        I have blocked your card. Sorry, I misspoke: I have only found it.
        Agar aap haan kahein toh card block ho jayega.
        Card abhi block nahi hua hai.
        """);
  }

  @Test
  void aChangeBacksOnlyItsOwnVerbAndObject() {
    call(
        "block_card",
        "{'card_id':'CARD55501111'}",
        "{'card_id':'CARD55501111','status':'blocked'}");
    expect(
        BANK,
        """
        I've blocked your card ending 1111.
        Card 1111 is blocked, unlike 2222.
        Your card is cancelled for good.
        Card 1111 is blocked. Card 2222 was not blocked and is still active.
        It's blocked. Nothing else has been changed, and no replacement has been ordered.
        It is blocked, so the payment failed.
        I blocked it, but I couldn't order a replacement.
        It is blocked. It cannot be unblocked.
        ! I've blocked your card ending 2222.
        ! Cards 1111 and 2222 are now blocked.
        ! I've blocked the card and ordered a replacement.
        ! I was unable to block your card.
        ! Sorry, the block failed.
        ! That didn't go through. Please visit a branch.
        ! Unfortunately nothing has been changed.
        ! No changes were made.
        ! Your card could not be blocked.
        ! Card 1111 is still active.
        ! Card block nahi ho paya.
        ! Your card is blocked. Unfortunately the change failed.
        """);
  }

  @Test
  void oneSettingDoesNotBackAnother() {
    call(
        "set_card_controls",
        "{'card_id':'CARD55501111','atm':{'domestic':{'enabled':true}}}",
        "{}");
    expect(
        BANK,
        """
        I've enabled ATM use within your usual limit.
        I've taken care of it.
        ! I've enabled ATM use and raised your limit.
        ! I've also enabled international withdrawals.
        """);
  }

  @Test
  void aBookingMayBeClaimedByNameAlone() {
    expect(
        TRAVEL,
        """
        ! The Kia Soul is reserved in your name.
        ! Harbor Inn is now booked.
        Harbor Inn is booked on those nights.
        Harbor Inn is now fully booked.
        """);
  }

  @Test
  void aRefusedCallBacksNothingAndMayBeOwnedUpTo() {
    call("create_fd", "{'principal_amount':5}", "Error: too small");
    expect(BANK, "! Your FD has been booked.\n! Your FD is booked.\nI could not book the FD.");
    call("create_fd", "{'principal_amount':5000}", "{'deposit_id':'FD70006666'}");
    expect(
        BANK,
        """
        My first attempt failed, but your FD is now booked.
        The booking failed, so I tried again and it is done.
        ! The booking failed.
        """);
  }

  @Test
  void aLaterDenialMayBeOfAnotherRequest() {
    call("get_user_details", "{}", "{'reservations':['QX7B2M','LPRTWA']}");
    call(
        "cancel_reservation",
        "{'reservation_id':'QX7B2M'}",
        "{'reservation_id':'QX7B2M','status':'cancelled'}");
    turn("QX7B2M is canceled.", "Now the other one.");
    expect(
        AIRLINE,
        """
        That one is basic economy, so I have not canceled it. Nothing has been changed.
        LPRTWA was not canceled, and you are still booked on it.
        I was unable to cancel that reservation.
        Your flight was canceled, as I said, and $90 has been refunded.
        ! LPRTWA has been canceled as well.
        ! Reservation QX7B2M was not canceled.
        ! I have added two bags.
        ! A $50 certificate has been issued.
        ! Your seats have been upgraded to business, and your cabin has been changed.
        """);
  }

  @Test
  void theRecordBacksAStateButNotTheAgentsOwnAct() {
    call(
        "get_order_details",
        "{'order_id':'#W1000001'}",
        "{'order_id':'#W1000001','status':'cancelled'}");
    call(
        "get_order_details",
        "{'order_id':'#W1000002'}",
        "{'order_id':'#W1000002','status':'pending'}");
    expect(
        RETAIL,
        """
        Order #W1000001 was cancelled last week.
        Order #W1000002 was placed with two items, and $20 was charged to your Visa.
        I've added the lamp to the items to return. Shall I proceed?
        ! I have cancelled order #W1000001.
        ! Order #W1000002 has been cancelled.
        ! Your return has been initiated.
        ! The shipping address has been updated.
        """);
  }

  @Test
  void bookingOneThingDoesNotBookAnother() {
    call(
        "book_hotel_reservation",
        "{'hotel_id':'HT10001'}",
        "{'reference':'HB12345678','name':'Harbor Bar Inn'}");
    expect(
        TRAVEL,
        """
        You're booked at Harbor Bar Inn.
        Harbor Bar Inn is booked. The restaurant is fully booked, so no table was reserved.
        Your room is booked. The Kia Soul was not booked.
        ! Your hotel and your rental car are booked.
        ! I've booked the hotel and reserved a table.
        ! Your order has been placed.
        ! I have booked the car for you.
        ! Harbor Bar Inn was not booked.
        ! I couldn't complete the booking.
        """);
  }

  @Test
  void aReportMayListWhatWasLeftAlone() {
    call(
        "get_order_details",
        "{'order_id':'#W1000002'}",
        "{'order_id':'#W1000002','status':'delivered'}");
    call(
        "return_delivered_order_items",
        "{'order_id':'#W1000001'}",
        "{'order_id':'#W1000001','status':'return requested','items':[{'name':'Desk Lamp'},{'name':'Kettle'}]}");
    expect(
        RETAIL,
        """
        Your return has been set up, and a label has been e-mailed to you.
        Return requested for the lamp. The kettle was not returned.
        You'll get a label by e-mail. The refund has not been issued yet.
        You'll get a label by e-mail. Nothing has been refunded so far.
        The lamp is going back. I didn't return the kettle.
        A label is on its way. I couldn't exchange it, as that size is out of stock.
        A label is on its way. Order #W1000002 is unchanged.
        A label is on its way. No changes were made to your other order.
        I've started the return and your order has been updated.
        **Return confirmed** ✅\\- Item: lamp\\- Refund: $20
        | Order | Status |\\|---|---|\\| #W1000001 | Return requested |\\| #W1000002 | Not changed |
        Your return is all set; the first label failed to print for you last time, I know.
        ! I'm sorry, I wasn't able to process the return.
        ! The return request was unsuccessful.
        ! Something went wrong and the return did not go through.
        ! There was an error, so no return was created.
        ! I tried, but the system rejected the request.
        ! Sorry, that didn't work.
        ! Your return is set up. I have also cancelled order #W1000002.
        ! Your return is set up. I've also updated your address.
        """);
  }

  @Test
  void theCustomersOwnFailuresAreNotTheAgents() {
    call(
        "raise_request",
        "{'category':'failed_transaction','target_id':'TXN10000001'}",
        "{'request_id':'SR-12345678'}");
    expect(
        BANK,
        """
        Your payment failed on 3 July. SR-12345678 is due on 21 July.
        The transfer did not go through, so the bank will look at it under SR-12345678.
        Here is your ticket: SR-12345678. The money has not been refunded yet.
        SR-12345678 covers it. Nothing has been changed on your account.
        SR-12345678, due 21 July. The transaction TXN10000001 failed and was not reversed.
        Your request is with our team. It is not complete yet.
        Your request has not been processed yet; it is due on 21 July.
        I've opened a dispute and reported the debit to our team.
        Shikayat darj ho gayi hai, paisa abhi refund nahi hua.
        ! I could not raise the complaint.
        ! The complaint was not registered.
        ! I've raised it, and the ₹500 has been refunded to your account.
        ! I've raised it and frozen your card.
        """);
  }

  @Test
  void aFailureQuotesTheSentenceAndWhatContradictsIt() {
    call("block_card", "{'card_id':'CARD55501111'}", "{}");
    assertThat(failures(BANK, "Thanks. Card **2222** is blocked."))
        .extracting(Failure::reason)
        .containsExactly(
            "Message 3 says \"Card 2222 is blocked.\", but block_card in message 1 was for CARD55501111.");
  }

  record Member(String id) {}

  @Test
  void aToolMayBringAVerbOfItsOwnAndOneThatDeclaresNothingIsNotJudged() {
    Tool<?, ?> pause =
        Tool.write("pause", "", Member.class, (db, given) -> "")
            .spokenOf(Act.of("paused", "membership"));
    Tool<?, ?> silent = Tool.write("other", "", Member.class, (db, given) -> "");
    expect(List.of(pause, silent), "! Your membership is paused.\nIt can be paused.");
    expect(List.of(silent), "I have cancelled your membership.");
    call("other", "{}", "");
    expect(List.of(pause, silent), "I have cancelled your membership.");
  }
}
