package dev.parley.generator.text;

import dev.parley.value.Dates;
import dev.parley.value.Json;
import freemarker.ext.beans.GenericObjectModel;
import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapper;
import freemarker.template.SimpleScalar;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Shows templates a date as people write it, and an enum as the project's JSON spells it. */
final class ValueWrapper extends DefaultObjectWrapper {
  private final Map<Enum<?>, TemplateModel> spelled = new ConcurrentHashMap<>();

  ValueWrapper() {
    super(Configuration.VERSION_2_3_34);
    writeProtect();
  }

  @Override
  protected TemplateModel handleUnknownType(Object value) throws TemplateModelException {
    if (value instanceof LocalDate date) {
      return new GenericObjectModel(date, this) {
        @Override
        public String getAsString() {
          return Dates.written(date);
        }
      };
    }
    if (value instanceof Enum<?> constant) {
      return spelled.computeIfAbsent(constant, one -> new SimpleScalar(Json.tree(one).asText()));
    }
    return super.handleUnknownType(value);
  }
}
