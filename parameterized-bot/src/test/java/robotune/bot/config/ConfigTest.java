package robotune.bot.config;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import robotune.bot.BotParameters;
import robotune.text.ConfigException;
import robotune.text.PropertiesText;

class ConfigTest {
  private static final String CLEAN = "movement.step=150\ngun.strategy=linear\n";

  private static Map<String, String> values(String text) {
    return Config.parse(
            BotParameters.all(), "my.properties", PropertiesText.decode(text.getBytes(UTF_8)))
        .values();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFmovement.step=150\r\ngun.strategy=linear\r\n",
        "  movement.step  =  150.0 \t\rgun.strategy : LINEAR\u00A0",
        "# a comment that ends in \\\nmovement.step 1.5e2\ngun.strategy=lin\\ \n   ear",
        "movement.step=150\nmovement.step=150\ngun.strategy=Linear"
      })
  void readsFilesAsPeopleSaveThem(String text) {
    assertThat(values(text)).isEqualTo(values(CLEAN)).containsEntry("movement.step", "150");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "radar.lockFactr=2 | Did you mean radar.lockFactor?",
        "lockFactor=2 | Did you mean radar.lockFactor?",
        "radar.lockFactor=9 | out of range. Use a number from 1 to 5",
        "radar.lockFactor=NaN | not a number",
        "radar.lockFactor=3d | not a number",
        "radar.lockFactor=2,5 | decimal point",
        "radar.lockFactor= | has no value",
        "radar.lockFactor=2 # wide | line of its own",
        "plan.legs=3.5 | whole number",
        "gun.strategy=circlar | did you mean circular?",
        "fire.nearDistance=900 | is above fire.farDistance",
        "movement.step=20 | on line 1",
        "gun.strategy=C:\\users | four hex digits"
      })
  void refusesByFileLineAndCause(String line, String cause) {
    assertThatThrownBy(() -> values("movement.step=150\n" + line))
        .isInstanceOf(ConfigException.class)
        .hasMessageStartingWith("my.properties, line 2: ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"de-DE", "tr-TR"})
  void ignoresTheLocale(String tag) {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(tag));
    try {
      assertThat(values("gun.strategy=LINEAR\nradar.lockFactor=2.5"))
          .containsEntry("gun.strategy", "linear")
          .containsEntry("radar.lockFactor", "2.5");
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void readsEachEncodingThatNotepadWrites(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("config.properties");
    assertThat(Config.read(BotParameters.all(), file.toFile()).values()).isEqualTo(values(""));
    String marked = "\uFEFF" + CLEAN;
    for (byte[] bytes :
        List.of(marked.getBytes(UTF_8), marked.getBytes(UTF_16LE), CLEAN.getBytes(UTF_16))) {
      assertThat(Config.read(BotParameters.all(), Files.write(file, bytes).toFile()).values())
          .isEqualTo(values(CLEAN));
    }
  }

  @Test
  void refusesAFileOverTheLimit(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("big"), "#".repeat(5_000_000));
    assertThatThrownBy(() -> Config.read(BotParameters.all(), file.toFile()))
        .hasMessageContaining("limit");
  }

  @Property(seed = "1", tries = 2000)
  void anyTextIsRefusedByLineOrGivesValuesThatReadBack(@ForAll("mangled") String text) {
    Map<String, String> values;
    try {
      values = values(text);
    } catch (ConfigException e) {
      assertThat(e).hasMessageStartingWith("my.properties, line ");
      return;
    }
    StringBuilder written = new StringBuilder();
    values.forEach((key, value) -> written.append(key + "=" + value + "\n"));
    assertThat(values(written.toString())).isEqualTo(values);
  }

  @Provide
  Arbitrary<String> mangled() {
    return Arbitraries.of(
            "movement.step=",
            "fire.nearDistance=",
            "gun.strategy=",
            "linear",
            "20",
            "1",
            ".",
            ",",
            "e",
            "-",
            "\\",
            "\\u",
            "\n",
            "\r",
            " ",
            "#",
            ":",
            "\uFEFF",
            "\0")
        .list()
        .ofMaxSize(7)
        .map(parts -> String.join("", parts));
  }
}
