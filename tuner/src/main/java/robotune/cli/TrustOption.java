package robotune.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The only way to lift a robot's confinement, since a file may come from anyone. */
final class TrustOption {
  @Option(
      names = "--trust",
      paramLabel = "NAME",
      description = "Let this robot run unconfined, with all your rights. May be repeated.")
  private List<String> names = new ArrayList<>();

  List<String> names() {
    return names;
  }
}
