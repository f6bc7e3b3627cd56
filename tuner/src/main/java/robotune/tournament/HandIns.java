package robotune.tournament;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import robotune.robot.Listing;
import robotune.robot.RobotLibrary;

/** Finds a tournament's entries. */
public final class HandIns {
  private HandIns() {}

  /** The robots under the paths, usable or not, and the hand-ins that hold none. */
  public static List<Listing> under(List<Path> paths, List<String> trusted) throws IOException {
    List<Listing> robots = RobotLibrary.open(paths, trusted).entrants();
    List<Listing> entries = new ArrayList<>(robots);
    for (Path path : paths) {
      for (Path folder : Files.isDirectory(path) ? emptyHandIns(path, robots) : List.<Path>of()) {
        entries.add(
            new Listing(String.valueOf(folder.getFileName()), folder, null, "it holds no robot."));
      }
    }
    return entries;
  }

  /** Folders are taken for hand-ins where at least half of them are a robot's home. */
  private static List<Path> emptyHandIns(Path parent, List<Listing> robots) throws IOException {
    try (Stream<Path> children = Files.list(parent)) {
      List<Path> folders =
          children
              .filter(Files::isDirectory)
              .filter(folder -> !String.valueOf(folder.getFileName()).matches("\\..*|__MACOSX"))
              .toList();
      List<Path> empty =
          folders.stream()
              .filter(
                  folder ->
                      robots.stream()
                          .noneMatch(robot -> TournamentFormat.overlap(folder, robot.path())))
              .toList();
      return 2 * empty.size() <= folders.size() ? empty : List.of();
    }
  }
}
