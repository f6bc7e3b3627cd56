package robotune.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robotune.io.ShellWords;
import robotune.starter.StarterFile;

/** {@code robotune init}: writes a first tuning file for a robot. */
@Command(
    name = "init",
    description = "Writes a tuning file from a robot's fields and their current values.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  robotune init my.Bot --robots src",
      "  robotune init my.Bot --robots bin --robots rivals --opponents abc.Shadow"
    })
final class InitCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private OverwriteOption overwrite;

  @Parameters(paramLabel = "ROBOT", description = "The robot to tune, such as my.Bot.")
  private String robot = "";

  @Mixin private RosterOptions roster;

  @Option(names = "--out", paramLabel = "FILE", description = "Default: Bot.toml for my.Bot.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    StarterFile starter = new StarterFile(robot, roster.paths(), roster.opponents());
    Path file = out == null ? Path.of(starter.fileName()) : out;
    overwrite.requireFree(file);
    overwrite.write(file, starter.text(file).getBytes(UTF_8));
    PrintWriter err = spec.commandLine().getErr();
    err.println("Wrote " + file + ". Check its ranges and comments, then run:");
    err.println("  robotune evolve " + ShellWords.quote(file));
    return 0;
  }
}
