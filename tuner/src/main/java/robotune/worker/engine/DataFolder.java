package robotune.worker.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import robotune.battle.RobotJar;
import robotune.worker.shared.RobotRefusal;

/** A robot's data folder, put back before each battle to what its jar and its values say. */
record DataFolder(Path path, Map<String, byte[]> packaged) {

  DataFolder(RobotJar robot, Path path) {
    this(
        path,
        robot.files().entrySet().stream()
            .filter(file -> file.getKey().startsWith(robot.dataFolder()))
            .collect(
                Collectors.toMap(
                    file -> file.getKey().substring(robot.dataFolder().length()),
                    Map.Entry::getValue)));
  }

  void reset(Map<String, String> given) {
    Map<String, byte[]> files = new HashMap<>(packaged);
    given.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    try {
      if (path.toFile().isDirectory()) {
        FileUtils.cleanDirectory(path.toFile());
      } else {
        Files.deleteIfExists(path);
        Files.createDirectories(path);
      }
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path target = path.resolve(file.getKey()).normalize();
        if (!target.startsWith(path)) {
          throw new RobotRefusal("has a data file outside its data folder: " + file.getKey());
        }
        FileUtils.writeByteArrayToFile(target.toFile(), file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void delete() {
    FileUtils.deleteQuietly(path.toFile().getParentFile());
  }
}
