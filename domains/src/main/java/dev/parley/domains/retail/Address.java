package dev.parley.domains.retail;

import dev.parley.value.Loose;

/** A postal address. */
public record Address(
    @Loose String address1,
    @Loose String address2,
    @Loose String city,
    @Loose String country,
    @Loose String state,
    @Loose String zip) {}
