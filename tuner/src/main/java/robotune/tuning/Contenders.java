package robotune.tuning;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;
import robotune.config.ConfigFile;
import robotune.config.Subject;
import robotune.io.InputException;
import robotune.robot.RobotLibrary;
import robotune.robot.RobotName;

/**
 * The robots that a command scores, and whom they fight.
 *
 * @param tuning the opponents and rules, with the first contender as its subject and start
 */
public record Contenders(List<Contender> all, Tuning tuning) {
  private static final List<String> ROBOT_FILES = List.of("jar", "zip", "java", "class");

  /**
   * Resolves configs, tuning files, robot jars, project folders and robots' names.
   *
   * @param paths none means the robot of {@code --robot} or the tuning file, or the bundled bot
   * @param tuningFile null takes the opponents from the first path that is a tuning file, if any
   * @param runs resolves the paths that are run folders
   */
  public static Contenders resolve(
      List<Path> paths, @Nullable Path tuningFile, Overrides overrides, Function<Path, Optional<Contender>> runs) {
    Map<Path, Contender> placed = new HashMap<>();
    paths.forEach(path -> runs.apply(path).ifPresent(run -> placed.put(path, run)));
    Optional<Path> firstTuning = paths.stream().filter(Contenders::isTuningFile).findFirst();
    if (tuningFile != null && paths.size() == 1 && firstTuning.isPresent()) {
      throw new InputException("Give one tuning file, not " + paths.get(0) + " and " + tuningFile + ".");
    }
    Path shared = tuningFile == null ? firstTuning.orElse(null) : tuningFile;
    for (Path path : paths) {
      if (holdsRobots(path)) {
        placed.computeIfAbsent(path, unused -> packaged(path, shared, overrides));
      }
    }
    // A name that these have taken need not be found under --robots as well.
    Overrides rest =
        overrides.withTrusted(
            overrides.trusted().stream()
                .filter(name -> placed.values().stream().noneMatch(own -> names(name, own.subject().robot())))
                .toList());
    TuningFile file = TuningFile.open(shared, rest);
    List<Contender> all = new ArrayList<>();
    for (Path path : paths) {
      all.add(placed.containsKey(path) ? placed.get(path) : inLibrary(path, file, shared, rest));
    }
    if (paths.isEmpty()) {
      all.add(file.contender());
    }
    return new Contenders(List.copyOf(all), file.against(all));
  }

  private static Contender inLibrary(Path path, TuningFile file, @Nullable Path shared, Overrides overrides) {
    String label = path.toString();
    if (isTuningFile(path)) {
      Contender start = (path.equals(shared) ? file : TuningFile.open(path, overrides)).contender();
      return new Contender(label, start.subject(), start.config());
    }
    boolean mayBeName = path.getNameCount() == 1 && !extension(path).matches("properties|txt|cfg");
    if (!Files.exists(path) && mayBeName) {
      return asItIs(label, file.library().find(label));
    }
    Subject subject = file.contender().subject();
    return new Contender(label, subject, ConfigFile.read(path, subject));
  }

  /** A name picks among a jar's or folder's robots, and is beside the point where there is one. */
  private static Contender packaged(Path path, @Nullable Path tuningFile, Overrides overrides) {
    RobotLibrary library = RobotLibrary.open(List.of(path), List.of());
    Optional<String> name =
        Optional.ofNullable(overrides.robot()).or(() -> TuningFile.robotName(tuningFile).filter(library::holds));
    RobotJar robot =
        name.filter(library::holds).map(library::find).orElseGet(() -> only(library, path, name));
    boolean trusted = overrides.trusted().stream().anyMatch(typed -> names(typed, robot));
    return asItIs(path.toString(), trusted ? robot.trust() : robot);
  }

  private static RobotJar only(RobotLibrary library, Path path, Optional<String> wanted) {
    try {
      return library.findOnly(path);
    } catch (InputException e) {
      throw wanted.isEmpty()
          ? e
          : new InputException(wanted.get() + " is not there: " + e.getMessage(), e);
    }
  }

  private static Contender asItIs(String label, RobotJar robot) {
    return new Contender(label, new Subject(robot, Subject.PROPERTIES_FILE, List.of()), Map.of());
  }

  private static boolean names(String typed, RobotJar robot) {
    return RobotName.parse(typed).matches(robot);
  }

  private static boolean holdsRobots(Path path) {
    return Files.isDirectory(path) || ROBOT_FILES.contains(extension(path));
  }

  private static boolean isTuningFile(Path path) {
    return extension(path).equals("toml");
  }

  private static String extension(Path path) {
    return FilenameUtils.getExtension(path.toString()).toLowerCase(Locale.ROOT);
  }
}
