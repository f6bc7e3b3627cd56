package robotune.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.bytecode.Classes;
import robotune.bytecode.FieldValues;
import robotune.config.ConfigFile;
import robotune.config.Subject;
import robotune.robot.Bundled;
import robotune.robot.ClassFiles;
import robotune.robot.Descriptor;
import robotune.robot.Jars;

/** A robot with a config built in, packaged as Robocode's own packager would. */
public final class TunedJar {
  private static final int VERSION_DIGITS = 4;

  /** For a robot with no descriptor: Robocode picks some behaviours by this release. */
  private static final String OLDEST_ROBOCODE = "1.9.0.0";

  private final String className;
  private final String version;
  private final Map<String, byte[]> files;

  /** A version of null is made from the robot's own and the values, so that exports differ. */
  public TunedJar(Subject subject, Map<String, String> config, @Nullable String version)
      throws IOException {
    RobotJar robot = subject.robot();
    RobotValues values = subject.values(config);
    className = robot.className();
    files = new TreeMap<>(robot.files());
    if (!values.dataFiles().isEmpty()) {
      files.put(robot.dataFolder() + subject.propertiesFile(), dataFile(subject, config));
    }
    values.fields().keySet().stream()
        .map(field -> ClassFiles.path(field.substring(0, field.lastIndexOf('.'))))
        .distinct()
        .forEach(path -> files.compute(path, (p, old) -> withFields(requireNonNull(old), values)));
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

  private static byte[] withFields(byte[] content, RobotValues values) {
    ClassNode type = Classes.read(content);
    FieldValues.apply(type, values.fields());
    return Classes.write(type);
  }

  private byte[] descriptor() {
    Properties descriptor = Descriptor.read(className, files);
    descriptor.setProperty("robot.classname", className);
    descriptor.setProperty(Descriptor.VERSION, version);
    descriptor.putIfAbsent("robocode.version", OLDEST_ROBOCODE);
    descriptor.remove("robot.codesize");
    // Properties.store would add the date, and the same export should give the same bytes.
    return descriptor.stringPropertyNames().stream()
        .sorted()
        .map(key -> Subject.line(key, descriptor.getProperty(key)))
        .collect(joining())
        .getBytes(ISO_8859_1);
  }
}
