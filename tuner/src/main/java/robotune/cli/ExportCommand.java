package robotune.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robotune.config.ConfigFile;
import robotune.config.Subject;
import robotune.export.SourceChanges;
import robotune.export.TunedJar;
import robotune.io.InputException;
import robotune.robot.Jars;
import robotune.run.Run;

/** {@code robotune export}: hands over a run's winner as a config, a jar, or lines to paste. */
@Command(
    name = "export",
    description = {
      "Writes a run's best genome as a config, or as a robot jar for any Robocode install.",
      "With neither option, prints the config. Tuned fields are printed as lines to paste."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  robotune export --config best.properties",
      "  robotune export runs/mine --jar ~/robocode/robots",
      "  robotune export --genome 42 --jar runner-up.jar"
    })
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RunArgument runArgument;
  @Mixin private OverwriteOption overwrite;

  @Option(names = "--config", paramLabel = "FILE", description = "Write the values as a config.")
  private @Nullable Path configFile;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "Write the robot with the values inside; in a folder, under Robocode's name.")
  private @Nullable Path jarFile;

  @Option(names = "--genome", paramLabel = "ID", description = "Take this genome, not the best.")
  private @Nullable Integer genome;

  @Option(
      names = "--robot-version",
      paramLabel = "V",
      description = "The version in the jar (default: the robot's, with a suffix).")
  private @Nullable String version;

  @Override
  public Integer call() throws IOException {
    if (version != null && !version.matches("[A-Za-z0-9][A-Za-z0-9.-]*")) {
      throw new InputException("--robot-version takes letters, digits, dots and hyphens.");
    }
    Run run = runArgument.open();
    Subject subject = run.tuning().subject();
    Map<String, String> config = genome == null ? run.best() : run.config(genome);
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    if (genome == null && run.result().isEmpty()) {
      err.println("This run has had no final check, so this is only its best genome so far.");
    }
    write(subject, config, err);
    List<String> changes = new SourceChanges(subject, config).instructions();
    boolean hasKeys = !subject.values(config).dataFiles().isEmpty();
    if (configFile == null && jarFile == null && (hasKeys || changes.isEmpty())) {
      out.print(ConfigFile.format(subject, config));
    }
    if (!changes.isEmpty()) {
      err.println("To keep the values in your source, change these lines:");
      changes.forEach(hasKeys ? err::println : out::println);
    }
    out.flush();
    return 0;
  }

  private void write(Subject subject, Map<String, String> config, PrintWriter err)
      throws IOException {
    if (configFile != null) {
      overwrite.requireFree(configFile);
    }
    if (jarFile != null) {
      TunedJar jar = new TunedJar(subject, config, version);
      Path file = Files.isDirectory(jarFile) ? jarFile.resolve(Jars.fileName(jar.name())) : jarFile;
      overwrite.requireFree(file);
      if (configFile != null
          && configFile.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
        throw new InputException("--config and --jar name the same file.");
      }
      overwrite.write(file, jar.bytes());
      err.println("Wrote " + file + ". In Robocode's robots folder it is \"" + jar.name() + "\".");
    }
    if (configFile != null) {
      overwrite.write(configFile, ConfigFile.format(subject, config).getBytes(UTF_8));
      err.println("Wrote " + configFile + ".");
    }
  }
}
