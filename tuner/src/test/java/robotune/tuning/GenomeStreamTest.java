package robotune.tuning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import robotune.battle.Matchup;
import robotune.battle.Objective;
import robotune.battle.RobotJar;
import robotune.battle.Rules;
import robotune.battle.Scenario;
import robotune.battle.Tally;
import robotune.config.Subject;
import robotune.io.Cells;
import robotune.io.InputException;
import robotune.robot.Bundled;
import robotune.space.Domain;
import robotune.space.Parameter;
import robotune.testing.Pools;
import robotune.testing.TestRobots;

class GenomeStreamTest {
  private static final Scenario SCENARIO =
      new Scenario(
          List.of(Matchup.duel(Bundled.sample("sample.Fire"))),
          Rules.DUEL.withRounds(2),
          Objective.APS);

  private final Tuning bot = TuningFile.defaults();
  private final Trial usual = new Trial(bot.subject(), bot.start(), SCENARIO, 2, 1);

  @Test
  @org.junit.jupiter.api.Timeout(60)
  void answersEachRowBeforeTheNextIsSent() throws Exception {
    PipedOutputStream questions = new PipedOutputStream();
    PipedInputStream in = new PipedInputStream(questions);
    PipedOutputStream out = new PipedOutputStream();
    BufferedReader answers =
        new BufferedReader(new InputStreamReader(new PipedInputStream(out), UTF_8));
    CompletableFuture<?> done =
        CompletableFuture.runAsync(() -> answer(usual, in, new PrintWriter(out, false, UTF_8)));
    Function<String, String> ask =
        row ->
            org.apache.commons.io.function.Uncheck.get(
                () -> {
                  questions.write(row.getBytes(UTF_8));
                  questions.flush();
                  return answers.readLine();
                });
    Tally tally = new Tally(SCENARIO);
    usual.fight(Pools.best(), (matchup, seed, outcome) -> tally.add(matchup, outcome.orThrow()));
    String score = Cells.number(tally.objective().mean());

    assertThat(ask.apply("\uFEFFid,movement.step,rounds\r\n")).startsWith("id,score,");
    assertThat(ask.apply("=a,,\n")).startsWith("'=a," + score + ",").endsWith(",4,");
    assertThat(ask.apply("b,33,\r\n")).startsWith("b,").doesNotContain(score);
    assertThat(ask.apply("c,33,3\n")).endsWith(",6,");
    questions.close();
    done.join();
  }

  @Test
  void aCrashIsNoScoreAndTheStreamGoesOn() {
    RobotJar robot =
        TestRobots.advanced(
            "Divider", "static int n = 1; public void run() { while (true) { ahead(9 / n); } }");
    Domain range = new Domain.Range(0, 9, true, false);
    Parameter n = new Parameter("n", range, "", Map.of(), null, "test.Divider.n");
    Trial trial = new Trial(new Subject(robot, "", List.of(n)), Map.of("n", "1"), SCENARIO, 1, 1);

    assertThat(answer(trial, "n\n0\n1\n").lines().skip(1))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("1,,,").contains("ArithmeticException"),
            row -> assertThat(row).matches("2,[\\d.]+,,2,"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          movement.stepp         | line 1: unknown column
          id;seed                | Separate columns with commas
          movement.step/1,5      | line 2: 2 cells under 1 columns
          movement.step/NaN      | line 2: movement.step
          seed/1.5               | line 2: seed
          id/"open               | is not CSV
          """)
  void refusesByLineAndCause(String text, String message) {
    assertThatThrownBy(() -> answer(usual, text.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private static String answer(Trial trial, String csv) {
    StringWriter out = new StringWriter();
    answer(trial, new ByteArrayInputStream(csv.getBytes(UTF_8)), new PrintWriter(out));
    return out.toString();
  }

  private static void answer(Trial trial, InputStream in, PrintWriter out) {
    try {
      new GenomeStream(trial, out).answer("genomes", in, Pools.best());
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
