package dev.parley.domains.airline;

import dev.parley.tool.Doc;
import dev.parley.value.Loose;

/** Someone who travels. */
public record Passenger(
    @Doc("Given name.") @Loose String firstName,
    @Doc("Family name.") @Loose String lastName,
    @Doc("Date of birth, as YYYY-MM-DD.") String dob) {}
