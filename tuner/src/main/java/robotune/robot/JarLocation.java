package robotune.robot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;

/** The robots in one jar, which is opened only when its name does not say enough. */
final class JarLocation implements RobotLocation {
  private static final Pattern RUMBLE_NAME = Pattern.compile("[^ .]+\\.[^ ]+_.+\\.jar");

  private final Path path;
  private @Nullable Set<String> classNames;

  JarLocation(Path path) {
    this.path = path;
  }

  @Override
  public Path path() {
    return path;
  }

  /** Whether a name such as {@code a.B_1.0.jar} says that it holds some other robot. */
  boolean isNamedForAnother(String className) {
    String name = path.getFileName().toString();
    return !name.startsWith(className + "_") && RUMBLE_NAME.matcher(name).matches();
  }

  @Override
  public Set<String> classNames() {
    if (classNames == null) {
      classNames = scan();
    }
    return classNames;
  }

  @Override
  public RobotJar load(String className) {
    return RobotLocation.robot(path, className, Jars.read(path));
  }

  private Set<String> scan() {
    Set<String> described = new TreeSet<>();
    Jars.read(path, file -> file.endsWith(".properties") && !file.contains(".data/"))
        .forEach(
            (file, content) -> {
              if (new String(content, ISO_8859_1).contains("robot.classname")) {
                described.add(RobotLocation.className(file));
              }
            });
    if (!described.isEmpty()) {
      return described;
    }
    // A jar from a build tool has no descriptor.
    Map<String, byte[]> classes = Jars.read(path, file -> file.endsWith(".class"));
    return classes.keySet().stream()
        .map(RobotLocation::className)
        .filter(name -> ClassFiles.isRobot(name, classes::get))
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
