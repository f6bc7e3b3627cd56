package robotune.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole run on real nodes, which die on the way. */
class ClusterRunTest {
  private static final int BUDGET = 2500;

  @TempDir Path temp;

  @Test
  void givesTheLogsOfALocalRunThoughNodesDie() throws Exception {
    List<String> robotune = Program.launcher(temp);
    String first = Loopback.freeAddress();
    String second = Loopback.freeAddress();
    Path lab = temp.resolve("lab");
    Path spread = temp.resolve("spread");
    Path local = temp.resolve("local");
    ClusterFolder.create(lab, List.of(first, second));

    try (Program a = Program.node(robotune, lab, first);
        Program b = Program.node(robotune, lab, second)) {
      a.output().await("is ready");
      b.output().await("is ready");
      try (Program run = evolve(robotune, spread, "--cluster=" + lab)) {
        run.output().awaitAnywhere("Using node " + first);
        run.output().awaitAnywhere("Using node " + second);
        run.output().await("generation");
        if (Loopback.canSeeSockets()) {
          assertThat(Loopback.listeners(run.pid())).isEmpty();
        }
        a.kill();
        // Which of the two depends on the node that the run joined through.
        run.output().await("Lost (node " + first + "|touch)");
        run.output().await("generation");
        run.output().await("generation");
        b.kill();
        run.output().await("No node .* waiting");
        run.stop();
        run.output().await("To go on: robotune resume");
        assertThat(run.output().toString()).containsPattern("Battles a second: [\\d.]+ on 127");
      }
    }

    try (Program resumed = new Program(robotune, "resume", spread, "--cluster", lab);
        Program b = Program.node(robotune, lab, second);
        Program alone = evolve(robotune, local, "--workers=1")) {
      assertThat(resumed.exitStatus()).as("%s%n%s", resumed.output(), b.output()).isZero();
      assertThat(alone.exitStatus()).as("%s", alone.output()).isZero();
    }
    RunLogs.assertSameButForTimes(spread, local);
  }

  private static Program evolve(List<String> robotune, Path out, String where) throws Exception {
    return new Program(
        robotune,
        "evolve",
        "--opponents=sample.Walls,sample.Crazy",
        "--rounds=10",
        "--seed=7",
        "--budget=" + BUDGET,
        "--out=" + out,
        where);
  }
}
