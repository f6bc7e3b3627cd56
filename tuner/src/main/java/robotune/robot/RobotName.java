package robotune.robot;

import java.util.regex.Pattern;
import robotune.battle.RobotJar;

/**
 * A robot's name as people type it: {@code abc.Shadow 3.83c}, {@code my.Bot*}.
 *
 * @param version empty if left out
 * @param loose whether it ends in the star that Robocode gives a robot outside a jar
 */
public record RobotName(String className, String version, boolean loose) {
  private static final Pattern SPACES = Pattern.compile("\\h+");

  public static RobotName parse(String typed) {
    String[] words = SPACES.matcher(typed.replace("*", " ")).replaceAll(" ").strip().split(" ", 2);
    return new RobotName(words[0], words.length > 1 ? words[1] : "", typed.contains("*"));
  }

  public boolean matches(RobotJar robot) {
    return className.equals(robot.className())
        && (version.isEmpty() || version.equals(robot.version()));
  }
}
