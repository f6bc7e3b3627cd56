package robotune.robot;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import robotune.battle.RobotJar;
import robotune.io.Advice;
import robotune.io.InputException;

/** Finds robots by name in the user's jars and folders, then among the bundled ones. */
public final class RobotLibrary {
  private final List<JarLocation> jars = new ArrayList<>();
  private final List<FolderLocation> folders = new ArrayList<>();
  private final Set<RobotJar> trusted = new HashSet<>();
  private final Map<RobotJar, Path> sources = new HashMap<>();
  private final Map<RobotName, List<Found>> byName = new HashMap<>();

  private record Found(RobotJar robot, RobotLocation location) {
    String describe() {
      return "\""
          + robot.name()
          + (location instanceof FolderLocation ? "*" : "")
          + "\" in "
          + location.path();
    }
  }

  private RobotLibrary() {}

  /**
   * Opens jars, folders of jars, and folders of classes or sources, and never writes to them.
   *
   * @param trusted names of the robots that may run unconfined
   */
  public static RobotLibrary open(List<Path> paths, Collection<String> trusted) {
    RobotLibrary library = new RobotLibrary();
    paths.stream().distinct().forEach(library::add);
    library.trusted.addAll(trusted.stream().map(library::find).toList());
    return library;
  }

  public RobotJar find(String typed) {
    RobotName name = RobotName.parse(typed);
    List<Found> versions = byName.computeIfAbsent(name, this::versionsOf);
    RobotJar robot;
    if (Bundled.classNames().contains(name.className())
        && versions.stream().map(Found::robot).noneMatch(name::matches)
        && name.matches(Bundled.sample(name.className()))) {
      robot = Bundled.sample(name.className());
    } else if (versions.isEmpty()) {
      throw notFound(typed, name);
    } else {
      robot = choose(typed, name, versions);
    }
    RobotJar found = trusted.contains(robot) ? robot.trust() : robot;
    Optional.ofNullable(sources.get(robot)).ifPresent(source -> sources.put(found, source));
    return found;
  }

  /** The jar or folder that a robot was found in; empty for a bundled one. */
  public Optional<Path> source(RobotJar robot) {
    return Optional.ofNullable(sources.get(robot));
  }

  /** Everything in the user's paths, usable or not, after the bundled robots. */
  public List<Listing> list() {
    List<Listing> listings = new ArrayList<>();
    Bundled.classNames()
        .forEach(name -> listings.add(new Listing(Bundled.sample(name).name(), "bundled", "")));
    listings.addAll(locations().parallel().flatMap(Listing::of).toList());
    folders.stream()
        .flatMap(folder -> folder.unreadable().stream())
        .forEach(problem -> listings.add(new Listing("", "", problem)));
    return listings;
  }

  private void add(Path path) {
    if (!Files.exists(path)) {
      throw new InputException(path + ": no such file or folder of robots.");
    }
    List<Path> files = Files.isDirectory(path) ? Folders.files(path) : List.of(path);
    List<Path> loose = files.stream().filter(file -> endsWith(file, ".class", ".java")).toList();
    if (!loose.isEmpty()) {
      folders.add(new FolderLocation(path, loose));
    }
    files.stream()
        .filter(file -> endsWith(file, ".jar", ".zip") || (file.equals(path) && loose.isEmpty()))
        .forEach(jar -> jars.add(new JarLocation(jar)));
  }

  private List<Found> versionsOf(RobotName name) {
    String className = name.className();
    String fileStart = className + "_" + (name.version().isEmpty() ? "" : name.version() + ".jar");
    List<RobotLocation> locations = new ArrayList<>();
    folders.stream().filter(folder -> folder.has(className)).forEach(locations::add);
    for (JarLocation jar : jars) {
      // A broken jar is an error when it is named for this robot, and otherwise beside the point.
      boolean named = jar.path().getFileName().toString().startsWith(fileStart);
      if (!jar.isNamedForAnother(className)
          && (named || jars.size() == 1 ? jar.classNames() : readable(jar)).contains(className)) {
        locations.add(jar);
      }
    }
    if (locations.isEmpty() && !Bundled.classNames().contains(className)) {
      jars.stream().filter(jar -> readable(jar).contains(className)).forEach(locations::add);
    }
    return locations.stream()
        .map(location -> new Found(location.load(className), location))
        .toList();
  }

  private RobotJar choose(String typed, RobotName name, List<Found> versions) {
    List<Found> fitting = versions.stream().filter(found -> name.matches(found.robot)).toList();
    // As in Robocode, a star means the loose classes and its absence the jar.
    if (name.loose() || !name.version().isEmpty()) {
      fitting = prefer(fitting, found -> found.location instanceof FolderLocation == name.loose());
    }
    fitting = prefer(fitting, found -> found.robot.version().equals(name.version()));
    if (fitting.stream().map(Found::robot).distinct().count() != 1) {
      String places =
          (fitting.isEmpty() ? versions : fitting)
              .stream().map(Found::describe).collect(joining(", "));
      String problem = fitting.isEmpty() ? "was not found" : "could be several robots";
      throw new InputException("\"" + typed + "\" " + problem + ". Choose from: " + places + ".");
    }
    Found found = fitting.get(0);
    sources.put(found.robot, found.location.path().toAbsolutePath().normalize());
    return found.robot;
  }

  private InputException notFound(String typed, RobotName name) {
    if (Bundled.classNames().contains(name.className())) {
      return new InputException(
          "\""
              + typed
              + "\" was not found. The bundled one is \""
              + Bundled.sample(name.className())
              + "\".");
    }
    Set<String> known = new LinkedHashSet<>(Bundled.classNames());
    locations().map(RobotLibrary::readable).forEach(known::addAll);
    String advice =
        Advice.didYouMean(name.className(), known)
            .or(() -> folders.stream().flatMap(folder -> folder.unreadable().stream()).findFirst())
            .orElse(
                "Give its jar or folder with --robots (robots in a tuning file);"
                    + " \"robotune robots PATH\" lists what is there.");
    return new InputException("no robot is called \"" + typed + "\". " + advice);
  }

  private Stream<RobotLocation> locations() {
    return Stream.concat(folders.stream(), jars.stream());
  }

  private static List<Found> prefer(List<Found> all, Predicate<Found> preferred) {
    return all.stream().anyMatch(preferred) ? all.stream().filter(preferred).toList() : all;
  }

  private static Set<String> readable(RobotLocation location) {
    try {
      return location.classNames();
    } catch (InputException e) {
      return Set.of();
    }
  }

  private static boolean endsWith(Path file, String... endings) {
    return Stream.of(endings).anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
  }
}
