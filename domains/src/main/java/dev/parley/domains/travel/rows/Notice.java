package dev.parley.domains.travel.rows;

import java.time.LocalDate;

/** A supplier's word on a closure or a limit. No booking tool knows of it. */
public record Notice(String number, LocalDate issued, String text) {}
