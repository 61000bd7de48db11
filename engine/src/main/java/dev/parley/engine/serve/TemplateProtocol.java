package dev.parley.engine.serve;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.parley.engine.model.Outcome;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Any HTTP endpoint that takes JSON, through the user's template and path to the reply. */
final class TemplateProtocol implements AgentProtocol {
  private final String target;
  private final BodyTemplate template;
  private final @Nullable ReplyPath replyPath;
  private JsonNode lastReply = MissingNode.getInstance();

  TemplateProtocol(String target, BodyTemplate template, @Nullable ReplyPath replyPath) {
    this.target = target;
    this.template = template;
    this.replyPath = replyPath;
  }

  @Override
  public Request request(Turn turn) {
    return new Request(target, Map.of(), template.filled(turn, lastReply));
  }

  @Override
  public Outcome read(Response response, int place) {
    lastReply = response.json();
    return replyPath == null
        ? ParleyProtocol.readUsual(response, place)
        : replyPath.wordsIn(response);
  }
}
