package robotune.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robotune.testing.Cli;

/**
 * The example is in format version 1, which every release must open: keep it as it was released.
 */
class ExampleRunTest {
  private static final Path EXAMPLE = Path.of("../runs/example");

  @TempDir Path temp;

  @Test
  void opensWhole() {
    Run run = Run.open(EXAMPLE);
    Result result = run.result().orElseThrow();
    List<BattleRow> battles = new ArrayList<>();
    run.battles(battles::add);

    assertThat(run.config(result.genome())).isEqualTo(run.best());
    assertThat(battles).map(BattleRow::phase).contains(Phase.values());
    assertThat(battles)
        .filteredOn(battle -> battle.phase() == Phase.CHECK)
        .hasSize(2 * result.opponents().stream().mapToInt(ResultRow::battles).sum());
    assertThat(Cli.ok("inspect", EXAMPLE)).contains("beats the start config", "gain");
    Cli.ok("report", EXAMPLE, "--out", temp.resolve("report.html"));
    assertThat(temp.resolve("report.html")).content().contains("id=\"replay\"", "class=\"gains\"");
  }

  @Test
  void itsCheckpointStillMatchesItsLogs() throws IOException {
    PathUtils.copyDirectory(EXAMPLE, temp);

    try (RunWriter writer = RunWriter.resume(Run.open(temp))) {
      assertThat(writer.state()).isPresent();
    }

    assertThat(temp.resolve("battles.csv")).hasSameBinaryContentAs(EXAMPLE.resolve("battles.csv"));
  }

  @Test
  void everyColumnIsDocumented() throws IOException {
    String manual = Files.readString(Path.of("../docs/run-folder.md"));

    for (List<String> header :
        List.of(GenerationRow.HEADER, BattleRow.HEADER, Result.HEADER, EffectRow.HEADER)) {
      assertThat(header).allMatch(column -> manual.contains("`" + column + "`"));
    }
  }
}
