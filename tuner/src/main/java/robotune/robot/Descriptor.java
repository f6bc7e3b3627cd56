package robotune.robot;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Properties;
import robotune.io.InputException;

/** The properties file beside a robot's main class, from which Robocode takes its version. */
public final class Descriptor {
  public static final String VERSION = "robot.version";

  private Descriptor() {}

  public static String path(String className) {
    return className.replace('.', '/') + ".properties";
  }

  /** Empty where the robot has no descriptor. */
  public static Properties read(String className, Map<String, byte[]> files) {
    Properties properties = new Properties();
    try {
      properties.load(new ByteArrayInputStream(files.getOrDefault(path(className), new byte[0])));
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(path(className) + " is damaged: " + e.getMessage(), e);
    }
    return properties;
  }

  static String version(String className, Map<String, byte[]> files) {
    return read(className, files).getProperty(VERSION, "").strip();
  }
}
