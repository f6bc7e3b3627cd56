package robotune.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import robotune.testing.Cli;

/** What a user who lacks the cluster add-on sees of it. */
class WithoutClusterTest {

  @Test
  void helpListsTheCommand() {
    assertThat(Cli.ok("--help")).containsPattern("cluster +Sets up several machines");
  }

  @Test
  void usingItSaysWhatToInstall() {
    assertThat(Cli.refused("evaluate", "--cluster", "lab"))
        .contains("The cluster add-on is not installed", "lib/cluster");
    assertThat(Cli.refused("cluster", "init", "lab", "--nodes", "127.0.0.1:7400"))
        .contains("The cluster add-on is not installed");
  }
}
