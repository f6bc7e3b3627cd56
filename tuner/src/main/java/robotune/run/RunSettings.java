package robotune.run;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import robotune.io.InputException;
import robotune.io.Versions;

/**
 * What {@code run.toml} says besides the tuning problem.
 *
 * @param budget in rounds; 0 for a run that only time limits
 */
public record RunSettings(
    long seed, long budget, String engine, String robotune, String robocode, Instant started) {
  static final String FILE = "run.toml";
  static final long FORMAT = 1;

  public static RunSettings now(long seed, long budget, String engine) {
    return new RunSettings(
        seed,
        budget,
        engine,
        Versions.ROBOTUNE,
        Versions.ROBOCODE,
        Instant.now().truncatedTo(ChronoUnit.SECONDS));
  }

  static RunSettings read(Path file) throws IOException {
    TomlParseResult toml = StoredTuning.parse(file);
    // Before all else: a newer format may mean anything by the rest.
    long format = value(file, toml, "format", Long.class);
    if (format > FORMAT) {
      throw new InputException(
          file
              + " has format version "
              + format
              + ", but Robotune "
              + Versions.ROBOTUNE
              + " reads only up to version "
              + FORMAT
              + ". Open it with a newer Robotune.");
    }
    if (toml.hasErrors()) {
      throw new InputException(file + ": " + toml.errors().get(0));
    }
    return new RunSettings(
        value(file, toml, "run.seed", Long.class),
        value(file, toml, "run.budget", Long.class),
        value(file, toml, "run.engine", String.class),
        value(file, toml, "run.robotune", String.class),
        value(file, toml, "run.robocode", String.class),
        value(file, toml, "run.started", OffsetDateTime.class).toInstant());
  }

  /** The text of {@code run.toml} with another budget, and all else as it stands. */
  static String withBudget(String toml, long budget) {
    return toml.replaceFirst("(?m)^budget = \\d+", "budget = " + budget);
  }

  /** The whole of {@code run.toml}, around the text of the tuning problem. */
  String toml(String tuning) {
    return String.format(
        Locale.ROOT,
        """
        format = %d

        [run]
        seed = %d
        budget = %d
        engine = "%s"
        robotune = "%s"
        robocode = "%s"
        started = %s

        %s""",
        FORMAT,
        seed,
        budget,
        Toml.tomlEscape(engine),
        robotune,
        robocode,
        started,
        tuning);
  }

  private static <T> T value(Path file, TomlTable toml, String key, Class<T> type) {
    Object value = toml.get(key);
    if (!type.isInstance(value)) {
      throw new InputException(file + " is damaged: " + key + " is missing or of the wrong type.");
    }
    return type.cast(value);
  }
}
