package dev.parley.value;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes Jackson keep the promise of a record's nullness annotations. */
final class RequiredComponents extends JacksonAnnotationIntrospector {
  @Override
  public JsonSetter.Value findSetterInfo(Annotated member) {
    JsonSetter.Value declared = super.findSetterInfo(member);
    if (!declared.equals(JsonSetter.Value.empty())
        || !(member instanceof AnnotatedParameter parameter)
        || !parameter.getDeclaringClass().isRecord()) {
      return declared;
    }
    RecordComponent[] components = parameter.getDeclaringClass().getRecordComponents();
    if (parameter.getOwner().getParameterCount() != components.length) {
      return declared;
    }
    RecordComponent component = components[parameter.getIndex()];
    Class<?> type = component.getType();
    boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    if (type == List.class) {
      return JsonSetter.Value.construct(optional ? Nulls.SET : Nulls.AS_EMPTY, Nulls.FAIL);
    }
    if (optional || type == boolean.class) {
      return declared;
    }
    return JsonSetter.Value.forValueNulls(
        Map.class.isAssignableFrom(type) ? Nulls.AS_EMPTY : Nulls.FAIL);
  }
}
