package robotune.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import robotune.battle.BattleRunner;
import robotune.battle.pool.Cluster;

/** The options of every command that fights battles. */
final class RunnerOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Mixin private WorkerOptions local;

  @Option(
      names = "--cluster",
      paramLabel = "DIR",
      description = "Fight on the nodes of the cluster that 'robotune cluster init DIR' made.")
  private @Nullable Path cluster;

  /** Check the input first: booting workers take every core, and would delay a refusal. */
  BattleRunner open() {
    if (cluster == null) {
      return local.open();
    }
    if (command.commandLine().getParseResult().hasMatchedOption("--workers")) {
      LoggerFactory.getLogger(RunnerOptions.class)
          .warn("--workers has no effect with --cluster; give it to 'robotune cluster node'.");
    }
    return Cluster.installed().connect(cluster, () -> local.open(1));
  }
}
