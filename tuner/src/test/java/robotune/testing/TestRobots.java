package robotune.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import robotune.battle.BattleRequest;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Rules;

/** Small robots of our own, compiled from text. */
public final class TestRobots {
  private TestRobots() {}

  /**
   * An AdvancedRobot {@code test.NAME} with these members; robocode, java.io and java.util are
   * imported.
   */
  public static RobotJar advanced(String name, String members) {
    return compile(
        "test." + name,
        "package test; import robocode.*; import java.io.*; import java.util.*; public class %s extends AdvancedRobot { %s }"
            .formatted(name, members));
  }

  public static RobotJar compile(String className, String source) {
    return RobotJar.of(className, "", compile(Map.of(className, source)));
  }

  /** Class files by path, from sources by class name. */
  public static Map<String, byte[]> compile(Map<String, String> sources) {
    try {
      Path folder = Files.createTempDirectory("robotune-test");

      Path classes = folder.resolve("classes");
      List<String> words =
          new ArrayList<>(
              List.of(
                  "--release",
                  "17",
                  "-proc:none",
                  "-cp",
                  System.getProperty("java.class.path"),
                  "-d",
                  classes.toString()));
      for (Map.Entry<String, String> source : sources.entrySet()) {
        words.add(
            Files.writeString(
                    folder.resolve(source.getKey().replaceAll(".*\\.", "") + ".java"),
                    source.getValue())
                .toString());
      }
      ByteArrayOutputStream errors = new ByteArrayOutputStream();
      int status =
          ToolProvider.getSystemJavaCompiler()
              .run(null, errors, errors, words.toArray(String[]::new));
      assertThat(status).as(errors.toString(UTF_8)).isZero();
      Map<String, byte[]> files = new HashMap<>();
      for (File compiled : FileUtils.listFiles(classes.toFile(), null, true)) {
        files.put(
            classes.relativize(compiled.toPath()).toString().replace('\\', '/'),
            Files.readAllBytes(compiled.toPath()));
      }
      FileUtils.deleteDirectory(folder.toFile());
      return files;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static BattleRequest duel(RobotJar robot, RobotJar opponent, int rounds, long seed) {
    return new BattleRequest(
        robot, RobotValues.NONE, List.of(opponent), Rules.DUEL.withRounds(rounds), seed);
  }
}
