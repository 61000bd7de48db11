package dev.parley.generator.family;

import dev.parley.domain.Domain;
import dev.parley.value.Api;

/**
 * Generates one domain's data. Found with {@link java.util.ServiceLoader}, so keep it cheap to
 * make.
 */
@Api
public interface DomainGenerator {
  /** The domain's name, known without loading its tools. */
  String name();

  Domain domain();

  /** Goes up whenever the bytes that a seed gives change. */
  int datasetVersion();

  Business build(Inputs inputs);
}
