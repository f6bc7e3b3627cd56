package robotune.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.config.ConfigFile;
import robotune.config.Subject;
import robotune.io.InputException;
import robotune.numbers.CodeSize;
import robotune.numbers.TunedClasses;
import robotune.robot.Bundled;
import robotune.robot.Descriptor;
import robotune.robot.Jars;

/** A robot with a config built in, packaged as Robocode's own packager would. */
public final class TunedJar {
  private static final int VERSION_DIGITS = 4;
  private static final String CODE_SIZE = "robot.codesize";

  /** For a robot with no descriptor: Robocode picks some behaviours by this release. */
  private static final String OLDEST_ROBOCODE = "1.9.0.0";

  private final String className;
  private final String version;
  private final Map<String, byte[]> files;
  private final Optional<CodeSize> size;

  /** A version of null is made from the robot's own and the values, so that exports differ. */
  public TunedJar(Subject subject, Map<String, String> config, @Nullable String version) {
    RobotJar robot = subject.robot();
    RobotValues values = subject.values(config);
    className = robot.className();
    files = TunedClasses.build(robot.files(), inCode(subject, config));
    size = CodeSize.of(files);
    if (!values.dataFiles().isEmpty()) {
      files.put(robot.dataFolder() + subject.propertiesFile(), dataFile(subject, config));
    }
    new SourceChanges(subject, config).applyTo(files);
    String digest = RobotJar.of(className, "", files).checksum().substring(0, VERSION_DIGITS);
    String own = robot.version().isEmpty() ? "1.0" : robot.version();
    this.version = version == null ? own + ".t" + digest : version;
    files.put(Descriptor.path(className), descriptor());
  }

  /** As Robocode will list it. */
  public String name() {
    return className + " " + version;
  }

  /** Empty if a class in the jar is too damaged to measure. */
  public Optional<CodeSize> size() {
    return size;
  }

  public byte[] bytes() throws IOException {
    return Jars.pack(files);
  }

  /** Only the bundled bot is known to skip comments. */
  private static byte[] dataFile(Subject subject, Map<String, String> config) {
    String text =
        subject.robot().className().equals(Bundled.BOT)
            ? ConfigFile.format(subject, config)
            : String.join("", subject.values(config).dataFiles().values());
    return text.getBytes(UTF_8);
  }

  private static Map<String, String> inCode(Subject subject, Map<String, String> config) {
    Map<String, String> values = subject.numbers().resolveChanges(subject.changedFields(config));
    if (values.containsValue("NaN")) {
      throw new InputException(
          "with these values the robot divides by zero. Export another genome.");
    }
    return values;
  }

  private byte[] descriptor() {
    Properties descriptor = Descriptor.read(className, files);
    descriptor.setProperty("robot.classname", className);
    descriptor.setProperty(Descriptor.VERSION, version);
    descriptor.putIfAbsent("robocode.version", OLDEST_ROBOCODE);
    size.ifPresentOrElse(
        known -> descriptor.setProperty(CODE_SIZE, String.valueOf(known.bytes())),
        () -> descriptor.remove(CODE_SIZE));
    // Properties.store would add the date, and the same export should give the same bytes.
    return descriptor.stringPropertyNames().stream()
        .sorted()
        .map(key -> Subject.line(key, descriptor.getProperty(key)))
        .collect(joining())
        .getBytes(ISO_8859_1);
  }
}
