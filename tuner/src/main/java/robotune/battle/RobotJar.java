package robotune.battle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A robot, frozen in memory: nothing that happens to its files afterwards changes a battle.
 *
 * @param className the main class, such as {@code abc.Shadow}
 * @param version empty for a robot that has none
 * @param files class files, descriptor and data files, by their path inside a robot jar
 * @param checksum SHA-256 over the class name and the files
 * @param trusted whether it runs without confinement
 */
public record RobotJar(
    String className, String version, Map<String, byte[]> files, String checksum, boolean trusted) {

  public static RobotJar of(String className, String version, Map<String, byte[]> files) {
    SortedMap<String, byte[]> sorted = new TreeMap<>(files);
    MessageDigest digest = sha256();
    digest.update(className.getBytes(UTF_8));
    sorted.forEach(
        (path, content) -> {
          digest.update(("\0" + path + "\0" + content.length + "\0").getBytes(UTF_8));
          digest.update(content);
        });
    return new RobotJar(
        className,
        version,
        Collections.unmodifiableMap(sorted),
        HexFormat.of().formatHex(digest.digest()),
        false);
  }

  /** The name as Robocode gives it: {@code abc.Shadow 3.83c}. */
  public String name() {
    return version.isEmpty() ? className : className + " " + version;
  }

  /** The path inside the jar, ending in a slash, of the robot's data folder. */
  public String dataFolder() {
    return className.replace('.', '/') + ".data/";
  }

  /** Tells this robot from every other, wherever it is sent. */
  public String key() {
    return checksum + (trusted ? "+" : "-") + version;
  }

  public RobotJar trust() {
    return new RobotJar(className, version, files, checksum, true);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RobotJar jar && key().equals(jar.key());
  }

  @Override
  public int hashCode() {
    return checksum.hashCode();
  }

  @Override
  public String toString() {
    return name();
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
