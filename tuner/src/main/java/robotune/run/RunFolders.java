package robotune.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import robotune.io.InputException;
import robotune.io.ShellWords;

/** Where runs live: makes a new run's folder and finds the existing ones. */
public final class RunFolders {
  /** Under the working folder. */
  public static final Path DEFAULT = Path.of("runs");

  private static final String EXAMPLE = "example";
  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneId.systemDefault());

  private RunFolders() {}

  public static boolean isRun(Path folder) {
    return Files.isRegularFile(folder.resolve(RunSettings.FILE));
  }

  static boolean isExample(Path run) {
    return run.endsWith(EXAMPLE);
  }

  /** The runs in a folder, the one last started or extended at the end. */
  public static List<Path> in(Path parent) {
    if (!Files.isDirectory(parent)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(parent)) {
      return entries
          .filter(RunFolders::isRun)
          .sorted(
              // A fresh checkout dates the example after the user's own runs.
              Comparator.comparing((Path run) -> !isExample(run))
                  .thenComparingLong(run -> run.resolve(RunSettings.FILE).toFile().lastModified())
                  .thenComparing(Comparator.naturalOrder()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes a folder named after the time, which no other process can get. */
  static Path fresh(Path parent, Instant started) throws IOException {
    Files.createDirectories(parent);
    int attempt = 1;
    while (true) {
      Path folder = parent.resolve(NAME.format(started) + (attempt == 1 ? "" : "-" + attempt));
      try {
        return Files.createDirectory(folder);
      } catch (FileAlreadyExistsException taken) {
        attempt++;
      }
    }
  }

  /** Makes the folder that the user named, or takes it if it is empty. */
  static Path named(Path folder) throws IOException {
    if (isRun(folder)) {
      throw new InputException(
          folder
              + " already holds a run. Name another folder, or continue it: robotune resume "
              + ShellWords.quote(folder));
    }
    if (Files.exists(folder)
        && !(Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder))) {
      throw new InputException(folder + " is not an empty folder. Name a new one for the run.");
    }
    Files.createDirectories(folder);
    // Of two processes that both found it empty, one fails here.
    Files.createFile(folder.resolve(RunLock.FILE));
    return folder;
  }
}
