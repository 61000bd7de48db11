package dev.parley.tool;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.parley.value.Api;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The values of some {@link Parameter}s. Read them through {@link #find} and {@link #get}. */
@Api
public record Arguments(@JsonValue SortedMap<String, Object> byName) {
  public static final Arguments NONE = new Arguments(Collections.emptySortedMap());

  public <T> Arguments with(Parameter<T> parameter, T value) {
    SortedMap<String, Object> more = new TreeMap<>(byName);
    more.put(parameter.name(), parameter.written(value));
    return new Arguments(Collections.unmodifiableSortedMap(more));
  }

  public Arguments without(Parameter<?> parameter) {
    SortedMap<String, Object> fewer = new TreeMap<>(byName);
    fewer.remove(parameter.name());
    return new Arguments(Collections.unmodifiableSortedMap(fewer));
  }

  public Arguments and(Arguments others) {
    SortedMap<String, Object> both = new TreeMap<>(byName);
    both.putAll(others.byName);
    return new Arguments(Collections.unmodifiableSortedMap(both));
  }

  public <T> Optional<T> find(Parameter<T> parameter) {
    return Optional.ofNullable(byName.get(parameter.name())).map(parameter::read);
  }

  /** The value of a required parameter. */
  public <T> T get(Parameter<T> parameter) {
    return find(parameter).orElseThrow();
  }

  static Shape shapeOf(List<? extends Parameter<?>> parameters) {
    List<RecordShape.Field> fields = parameters.stream().map(Parameter::field).toList();
    return new RecordShape(
        fields,
        values -> {
          SortedMap<String, Object> given = new TreeMap<>();
          for (int i = 0; i < values.length; i++) {
            // Models often fill a list that they have no use for with [].
            if (values[i] != null && (fields.get(i).required() || !List.of().equals(values[i]))) {
              given.put(fields.get(i).name(), values[i]);
            }
          }
          return new Arguments(Collections.unmodifiableSortedMap(given));
        });
  }
}
