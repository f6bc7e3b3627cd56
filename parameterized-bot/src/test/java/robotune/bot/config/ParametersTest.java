package robotune.bot.config;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParametersTest {
  private static final String HEADER =
      "| Key | Values | Default | Counts when | Meaning |\n|---|---|---|---|---|\n";

  @Test
  void eachIsDeclaredOnceAfterTheChoicesThatItDependsOn() {
    Map<String, Parameter> earlier = new HashMap<>();
    for (Parameter parameter : Parameters.all()) {
      parameter
          .conditions()
          .forEach((name, values) -> assertThat(earlier.get(name).choices()).containsAll(values));
      assertThat(earlier.put(parameter.name(), parameter)).isNull();
    }
  }

  @Test
  void eachDefaultIsAllowed() {
    String text =
        Parameters.all().stream()
            .map(p -> p.name() + "=" + p.defaultValue())
            .collect(joining("\n"));
    assertThat(Config.parse("all", text).values()).isEqualTo(Config.parse("none", "").values());
  }

  @Test
  void theReferenceInTheDocsIsCurrent() throws IOException {
    Path page = Path.of("../docs/bot.md");
    String text = Files.readString(page);
    String current =
        text.substring(0, text.indexOf(HEADER) + HEADER.length())
            + Parameters.all().stream().map(ParametersTest::row).collect(joining());
    if (Boolean.getBoolean("updateDocs")) {
      Files.writeString(page, current);
    }
    assertThat(page).as("run this test with -DupdateDocs").hasContent(current);
  }

  private static String row(Parameter parameter) {
    String conditions =
        parameter.conditions().entrySet().stream()
            .map(when -> "`" + when.getKey() + "` is " + String.join(" or ", when.getValue()))
            .collect(joining(", and "));
    return "| `%s` | %s | %s | %s | %s |\n"
        .formatted(
            parameter.name(),
            values(parameter),
            parameter.defaultValue(),
            conditions.isEmpty() ? "always" : conditions,
            parameter.meaning());
  }

  private static String values(Parameter parameter) {
    if (parameter.kind() == Parameter.Kind.CHOICE) {
      return String.join(", ", parameter.choices());
    }
    return Parameter.format(parameter.min())
        + " to "
        + Parameter.format(parameter.max())
        + (parameter.kind() == Parameter.Kind.INTEGER ? ", whole" : "")
        + (parameter.logScale() ? ", log scale" : "")
        + (parameter.notAbove() == null ? "" : ", at most `" + parameter.notAbove() + "`");
  }
}
