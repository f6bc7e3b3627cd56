package robotune.testing;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import robotune.battle.RobotJar;

/** Applies an exported patch and compiles the result, with none of Robotune's own code. */
public final class Patches {
  private Patches() {}

  /** Writes the robot's files into the folder. */
  public static Path unpack(RobotJar robot, Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : robot.files().entrySet()) {
      FileUtils.writeByteArrayToFile(folder.resolve(file.getKey()).toFile(), file.getValue());
    }
    return folder;
  }

  /** Whether the program, run in the folder, took the patch from its input. */
  public static boolean apply(Path folder, Path patch, String... program)
      throws IOException, InterruptedException {
    return new ProcessBuilder(program)
            .directory(folder.toFile())
            .redirectInput(patch.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor()
        == 0;
  }

  /** The robot with these of its unpacked sources compiled anew; empty if they do not compile. */
  public static Optional<RobotJar> compile(RobotJar robot, Path folder, Collection<String> sources)
      throws IOException {
    Path classes = Files.createTempDirectory(folder.getParent(), "classes");
    Path noSources = Files.createTempDirectory(folder.getParent(), "none");
    String api =
        FileUtils.toFile(robocode.Rules.class.getProtectionDomain().getCodeSource().getLocation())
            .toString();
    for (List<String> dialect :
        List.of(List.of("8", "UTF-8"), List.of("8", "ISO-8859-1"), List.of("17", "UTF-8"))) {
      List<String> words =
          new ArrayList<>(
              List.of("--release", dialect.get(0), "-encoding", dialect.get(1), "-proc:none"));
      words.addAll(
          List.of(
              "-processorpath",
              noSources.toString(),
              "-sourcepath",
              noSources.toString(),
              "-d",
              classes.toString()));
      words.addAll(List.of("-cp", api + File.pathSeparator + folder));
      sources.forEach(path -> words.add(folder.resolve(path).toString()));
      OutputStream none = OutputStream.nullOutputStream();
      if (ToolProvider.getSystemJavaCompiler().run(null, none, none, words.toArray(String[]::new))
          == 0) {
        Map<String, byte[]> files = new HashMap<>(robot.files());
        for (File compiled : FileUtils.listFiles(classes.toFile(), null, true)) {
          files.put(
              FilenameUtils.separatorsToUnix(classes.relativize(compiled.toPath()).toString()),
              Files.readAllBytes(compiled.toPath()));
        }
        return Optional.of(RobotJar.of(robot.className(), robot.version(), files));
      }
    }
    return Optional.empty();
  }
}
