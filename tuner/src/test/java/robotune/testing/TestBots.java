package robotune.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import robotune.battle.BattleRequest;
import robotune.battle.BattleRunner;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Rules;
import testbots.Fighter;

/** The robots of the package {@code testbots}, which the build has compiled already. */
public final class TestBots {
  private static final Map<String, byte[]> CLASS_FILES = classFiles();

  private TestBots() {}

  public static RobotJar jar(Class<?> robot) {
    return jar(robot, Map.of());
  }

  /** With these files added or replaced, by their paths in the jar. */
  public static RobotJar jar(Class<?> robot, Map<String, byte[]> more) {
    Map<String, byte[]> files = new HashMap<>(CLASS_FILES);
    files.putAll(more);
    return RobotJar.of(robot.getName(), "", files);
  }

  /** One round against {@link Fighter}. */
  public static BattleRequest round(RobotJar robot, RobotValues values, long seed) {
    return new BattleRequest(
        robot, values, List.of(jar(Fighter.class)), Rules.DUEL.withRounds(1), seed);
  }

  /** What a {@link testbots.Reporter} saw. */
  public static String report(BattleRunner runner, RobotJar robot, RobotValues values, long seed) {
    String cause = Pools.fight(runner, round(robot, values, seed)).orThrow().own().faults().cause();
    assertThat(cause).contains("report: ");
    return StringUtils.substringAfter(cause, "report: ");
  }

  private static Map<String, byte[]> classFiles() {
    Map<String, byte[]> files = new HashMap<>();
    try {
      for (File file : FileUtils.toFile(Fighter.class.getResource("")).listFiles()) {
        files.put("testbots/" + file.getName(), Files.readAllBytes(file.toPath()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }
}
