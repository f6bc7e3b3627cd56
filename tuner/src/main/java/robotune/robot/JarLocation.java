package robotune.robot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;
import robotune.io.InputException;

/** The robots in one jar or zip, which is not opened until they are asked for. */
final class JarLocation {
  private static final Pattern RUMBLE_NAME = Pattern.compile("[^ .]+\\.[^ ]+_.+\\.jar");

  private final Path path;
  private final boolean mayBeLibrary;
  private final Function<String, RobotJar> members;
  private @Nullable List<RobotCopy> robots;
  private @Nullable InputException problem;

  /**
   * A jar may be a library if it lies in a {@code lib} folder or is named on its own. The function
   * finds the members of its team that it lacks.
   */
  JarLocation(Path path, boolean mayBeLibrary, Function<String, RobotJar> members) {
    this.path = path;
    this.members = members;
    this.mayBeLibrary = mayBeLibrary;
  }

  String fileName() {
    return String.valueOf(path.getFileName());
  }

  /** Whether its name, such as {@code a.B_1.0.jar}, says which robot it holds. */
  boolean hasRumbleName() {
    return RUMBLE_NAME.matcher(fileName()).matches();
  }

  /** All that it holds, with a team's members and robots that only came along. */
  synchronized List<RobotCopy> robots() {
    if (robots == null) {
      try {
        robots = scan();
      } catch (InputException e) {
        robots = List.of();
        problem = e;
      }
    }
    return robots;
  }

  /**
   * What it stands for: the robot that it is named for, or its teams, or all its robots, or its
   * fault.
   */
  synchronized List<RobotCopy> entrants() {
    List<RobotCopy> all = robots();
    if (problem != null) {
      return List.of(RobotCopy.unusable(path, problem));
    }
    // By length, as a.B_C_1.0.jar is a.B_C's rather than a.B's.
    List<RobotCopy> named =
        all.stream()
            .filter(copy -> fileName().startsWith(copy.className() + "_"))
            .max(Comparator.comparing(copy -> copy.className().length()))
            .stream()
            .toList();
    if (!named.isEmpty() || (all.isEmpty() && Layout.isInLibraryFolder(path))) {
      return named;
    }
    if (all.isEmpty()) {
      return List.of(RobotCopy.unusable(path, new InputException(path + " holds no Java robot.")));
    }
    List<RobotCopy> teams = all.stream().filter(copy -> copy.isTeam() && !copy.isLoose()).toList();
    return teams.isEmpty() ? all : teams;
  }

  /** What it holds of the class that its name begins with, or the fault that keeps it from that. */
  List<RobotCopy> copiesNamedFor(String className) {
    List<RobotCopy> copies =
        robots().stream().filter(copy -> copy.className().equals(className)).toList();
    return robots().isEmpty() ? entrants() : copies;
  }

  /** Its classes, if it is a library that robots in folders may use. */
  List<LooseFile> library() {
    if (!mayBeLibrary || hasRumbleName() || !robots().isEmpty() || problem != null) {
      return List.of();
    }
    try {
      Map<String, byte[]> classes = Jars.read(path, JarLocation::isOwnClass);
      FileTree tree = FileTree.of(path, classes);
      return classes.keySet().stream()
          .map(name -> LooseFile.of(tree, path, path.resolve(name), name))
          .toList();
    } catch (InputException | InvalidPathException e) {
      return List.of();
    }
  }

  private List<RobotCopy> scan() {
    Map<String, byte[]> notes =
        Jars.read(
            path,
            file ->
                (file.endsWith(".properties") || Teams.isTeamFile(file))
                    && !file.contains(".data/"));

    List<String> described =
        notes.entrySet().stream()
            .filter(note -> new String(note.getValue(), ISO_8859_1).contains("robot.classname"))
            .map(Map.Entry::getKey)
            .filter(file -> file.endsWith(".properties"))
            .map(ClassFiles::className)
            .toList();
    Map<String, byte[]> classes =
        Jars.read(
            path,
            file ->
                isOwnClass(file)
                    && (described.isEmpty() || described.contains(ClassFiles.className(file))));
    // A jar from a build tool has no descriptor.
    List<String> names =
        described.isEmpty()
            ? classes.keySet().stream()
                .map(ClassFiles::className)
                .filter(name -> ClassFiles.isRobot(name, classes::get))
                .toList()
            : described;
    boolean packaged =
        names.stream()
            .anyMatch(name -> ClassFiles.declares(classes.get(ClassFiles.path(name)), name));
    List<RobotCopy> unpackaged = packaged ? List.of() : asFolder();
    if (!unpackaged.stream().allMatch(RobotCopy::isTeam)) {
      return unpackaged;
    }
    Stream<RobotCopy> teams =
        notes.keySet().stream()
            .filter(file -> Teams.isTeamFile(file) && !names.contains(ClassFiles.className(file)))
            .map(file -> Teams.inJar(path, file, members));
    return Stream.concat(names.stream().map(this::copy), teams).toList();
  }

  private RobotCopy copy(String className) {
    return RobotCopy.inJar(
        path, className, () -> RobotCopy.checked(path, className, Jars.read(path)));
  }

  /** Reads it as sources alone, or as a folder that somebody zipped. */
  private List<RobotCopy> asFolder() {
    try {
      FileTree tree = FileTree.of(path, Jars.read(path));
      LooseFiles files = new LooseFiles(List::of, members);
      tree.at(path).stream()
          .filter(file -> LooseFiles.isCode(file) && !Layout.text(file).contains(".data/"))
          .forEach(file -> files.add(tree, path, file));
      return files.robots();
    } catch (InvalidPathException e) {
      throw new InputException(path + " has an entry that no file can be called.", e);
    }
  }

  private static boolean isOwnClass(String file) {
    return file.endsWith(".class") && !ClassFiles.isPlatform(file);
  }
}
