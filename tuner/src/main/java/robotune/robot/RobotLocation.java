package robotune.robot;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import robotune.battle.RobotJar;
import robotune.io.InputException;

/** A place that holds robots: one jar, or the loose classes and sources under one folder. */
interface RobotLocation {
  Path path();

  /** The classes here that may be robots, found as cheaply as possible. */
  Set<String> classNames();

  /**
   * Reads one of {@link #classNames}.
   *
   * @throws InputException with the reason, if it is not a usable robot
   */
  RobotJar load(String className);

  /** Checks files that claim to be a robot. */
  static RobotJar robot(Path source, String className, Map<String, byte[]> files) {
    if (!files.containsKey(ClassFiles.path(className))) {
      throw new InputException(source + " describes " + className + " but lacks its class file.");
    }
    if (!ClassFiles.isRobot(className, files::get)) {
      throw new InputException(
          className
              + " in "
              + source
              + " is not a robot: it must extend Robot, AdvancedRobot,"
              + " JuniorRobot or RateControlRobot, and not be abstract.");
    }
    return RobotJar.of(className, Descriptor.version(className, files), files);
  }

  /** The class that a path such as {@code my/Bot.class} belongs to. */
  static String className(String path) {
    return path.substring(0, path.lastIndexOf('.')).replace('/', '.');
  }
}
