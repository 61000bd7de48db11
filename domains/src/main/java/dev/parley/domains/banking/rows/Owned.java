package dev.parley.domains.banking.rows;

/** A record that belongs to one customer. */
public interface Owned {
  String customerId();
}
