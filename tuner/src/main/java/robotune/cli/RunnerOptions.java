package robotune.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import robotune.battle.BattleRunner;
import robotune.battle.Engine;

/** The options of every command that fights battles. */
final class RunnerOptions {
  @Option(
      names = "--workers",
      paramLabel = "N",
      description = "Battles to fight at once (default: the cores).")
  private int workers = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--engine",
      paramLabel = "fast|stock",
      description = "Default: fast, if JDK 21 or later is installed. Scores are the same.")
  private @Nullable Engine engine;

  /** Workers boot in the background, so call this before other slow work. */
  BattleRunner open() {
    throw new UnsupportedOperationException(workers + " " + engine);
  }
}
