package robotune.robot;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import robotune.battle.RobotJar;
import robotune.io.FileProblems;
import robotune.io.InputException;
import robotune.text.PropertiesText;

/** The loose classes and sources under a folder, each found by the package that it declares. */
final class FolderLocation implements RobotLocation {
  private static final Pattern PACKAGE =
      Pattern.compile("(?m)^[ \\t\\f]*+package\\s++([\\p{javaJavaIdentifierPart}.]++)\\s*+;");
  private static final Pattern ROBOT_SUPERTYPE =
      Pattern.compile("(extends|implements)\\s++[\\w.]*Robot\\b");

  private final Path folder;

  /** Files by the path that they would have in a jar. */
  private final Map<String, Path> files = new TreeMap<>();

  private final Set<String> robotSources = new TreeSet<>();
  private final List<String> unreadable = new ArrayList<>();

  FolderLocation(Path folder, List<Path> found) {
    this.folder = folder;
    for (Path file : found) {
      try {
        files.merge(
            pathInJar(file), file, (first, second) -> isNewer(second, first) ? second : first);
      } catch (InputException e) {
        unreadable.add(String.valueOf(e.getMessage()));
      }
    }
  }

  @Override
  public Path path() {
    return folder;
  }

  @Override
  public Set<String> classNames() {
    Set<String> names = new TreeSet<>(robotSources);
    files.keySet().stream()
        .filter(path -> path.endsWith(".class"))
        .map(RobotLocation::className)
        .filter(name -> ClassFiles.isRobot(name, this::content))
        .forEach(names::add);
    return names;
  }

  /** Why each file that was passed over could not be read. */
  List<String> unreadable() {
    return unreadable;
  }

  /** Also true of a class that only compiling can show to be a robot. */
  boolean has(String className) {
    String classFile = ClassFiles.path(className);
    return files.containsKey(classFile) || files.containsKey(Sources.pathFor(classFile));
  }

  @Override
  public RobotJar load(String className) {
    String mainClass = ClassFiles.path(className);
    Path mainSource = files.get(Sources.pathFor(mainClass));
    Map<String, byte[]> robot = ClassFiles.reachable(className, this::content);
    if (mainSource != null
        && (robot.isEmpty() || robot.keySet().stream().anyMatch(this::isStale))) {
      Map<String, byte[]> compiled =
          Sources.compile(mainSource, endingIn(".java"), endingIn(".class"));
      robot =
          ClassFiles.reachable(
              className, path -> compiled.containsKey(path) ? compiled.get(path) : content(path));
    }
    Map<String, Path> extras = new TreeMap<>();
    for (String path : robot.keySet()) {
      Optional.ofNullable(files.get(Sources.pathFor(path)))
          .ifPresent(source -> extras.put(Sources.pathFor(path), source));
    }
    Stream.of(mainSource, files.get(mainClass))
        .filter(Objects::nonNull)
        .forEach(main -> extras.putAll(companions(className, main)));
    long bytes = extras.values().stream().mapToLong(file -> file.toFile().length()).sum();
    Jars.requireWithinLimits(folder, robot.size() + extras.size(), bytes);
    for (Map.Entry<String, Path> extra : extras.entrySet()) {
      robot.put(extra.getKey(), read(extra.getValue()));
    }
    return RobotLocation.robot(folder, className, robot);
  }

  /** The descriptor and the data folder that lie beside the main class or its source. */
  private static Map<String, Path> companions(String className, Path main) {
    String stem = className.replace('.', '/');
    String simpleName = className.substring(className.lastIndexOf('.') + 1);
    Map<String, Path> found = new TreeMap<>();
    Path descriptor = main.resolveSibling(simpleName + ".properties");
    if (Files.isRegularFile(descriptor)) {
      found.put(Descriptor.path(className), descriptor);
    }
    Path data = main.resolveSibling(simpleName + ".data");
    for (Path file : Files.isDirectory(data) ? Folders.files(data) : List.<Path>of()) {
      found.put(stem + ".data/" + data.relativize(file).toString().replace('\\', '/'), file);
    }
    return found;
  }

  private String pathInJar(Path file) {
    String name = file.getFileName().toString();
    if (name.endsWith(".class")) {
      return ClassFiles.reading(
          file.toString(), () -> new ClassReader(read(file)).getClassName() + ".class");
    }

    String source = PropertiesText.decode(read(file));
    Matcher declared = PACKAGE.matcher(source);
    String path = declared.find() ? declared.group(1).replace('.', '/') + "/" + name : name;
    if (ROBOT_SUPERTYPE.matcher(source).find() && !source.contains("abstract class")) {
      robotSources.add(RobotLocation.className(path));
    }
    return path;
  }

  private boolean isStale(String classFile) {
    Path source = files.get(Sources.pathFor(classFile));
    return source != null && isNewer(source, requireNonNull(files.get(classFile)));
  }

  private Map<String, Path> endingIn(String ending) {
    Map<String, Path> ofKind = new TreeMap<>(files);
    ofKind.keySet().removeIf(path -> !path.endsWith(ending));
    return ofKind;
  }

  private byte @Nullable [] content(String path) {
    Path file = files.get(path);
    return file == null ? null : read(file);
  }

  private static boolean isNewer(Path file, Path other) {
    return file.toFile().lastModified() > other.toFile().lastModified();
  }

  private static byte[] read(Path file) {
    Jars.requireWithinLimits(file, 1, file.toFile().length());
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new InputException(FileProblems.describe(e), e);
    }
  }
}
