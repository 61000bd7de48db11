package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CandidateOptionsTest {
  /** Each candidate as its name, and the values of the options after its first. */
  private static String candidates(String line) {
    List<GivenOption> typed =
        GivenOption.in(new CommandLine(new ChooseCommand()).parseArgs(line.split(" ", -1)));
    return CandidateOptions.of(typed, ConfigFile.read(null, new ChooseCommand(), Host.real()))
        .stream()
        .map(one -> one.name() + one.options().stream().skip(1).map(GivenOption::value).toList())
        .collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --agent-llm a --agent idle --agent-llm b --agent-llm-args X       | a[X] idle[] b[X]
          --agent-llm-args X --agent-llm a --agent-llm b                    | a[X] b[X]
          --agent-llm a --agent-llm-args X --agent-llm b --agent-llm-args Y | a[X] b[Y]
          --agent-llm a --agent-instruction p/1 --agent-instruction p/2     | a (1)[p/1] a (2)[p/2]
          --agent-llm a --agent-llm a --agent two_stage                     | a[] a (two_stage)[two_stage]
          --agent-llm a --agent-llm-args X --agent-llm-args Y               | a[X] a #2[Y]
          --agent-url http://u:key@h/a?key=k --agent-url http://h/b --agent-name n | http://h/a[] n[n]
          --agent-llm a --agent-llm-args X --agent-llm b                    | a[X] b[]
          --agent-llm p/a --agent-llm q/b --agent-llm q/c --agent-llm-args api_key | p/a[] q/b[api_key] q/c[api_key]
          --agent-url http://a --agent-url http://b --agent-header K:v      | http://a[] http://b[K:v]
          --agent idle --agent-llm-args X                                   | idle[X]
          """)
  void anOptionBelongsToTheCandidateBeforeItOrToAllIfItComesFirstOrLast(
      String line, String expected) {
    assertThat(candidates(line)).isEqualTo(expected);
  }

  @Test
  void argumentsBeforeEachModelAreRefusedAsAmbiguous() {
    assertThatThrownBy(
            () -> candidates("--agent-llm-args X --agent-llm a --agent-llm-args Y --agent-llm b"))
        .hasMessage("Put each --agent-llm-args after the candidate that it is for.");
  }
}
