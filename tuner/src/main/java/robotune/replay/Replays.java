package robotune.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;
import robotune.battle.BattleException;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.Measure;
import robotune.battle.Outcome;
import robotune.battle.Score;
import robotune.battle.Seeds;
import robotune.io.Cells;
import robotune.io.InputException;
import robotune.run.BattleRow;
import robotune.run.GenomeRow;
import robotune.run.Replay;
import robotune.run.Result;
import robotune.run.ResultRow;
import robotune.run.Run;
import robotune.tuning.Tuning;

/** Records a genome's battle, with the start config on the same seed beside it. */
public final class Replays {
  private static final long SEED_PURPOSE = "replay".hashCode();

  private final Run run;
  private final BattleRunner runner;

  public Replays(Run run, BattleRunner runner) {
    this.run = run;
    this.runner = runner;
  }

  /** Fights a logged battle again, and fails unless it ends as the log says. */
  public Replay again(BattleRow logged) {
    return record(
        logged.genome(),
        logged.opponent(),
        logged.rounds(),
        logged.seed(),
        battle -> requireAsLogged(battle, logged));
  }

  /** What the report plays; empty before the final check, or if it cannot be fought. */
  public Optional<Replay> showcase() {
    try {
      return run.result().map(this::showcase);
    } catch (BattleException e) {
      LoggerFactory.getLogger(Replays.class).warn("The report has no replay: {}", e.getMessage());
      return Optional.empty();
    }
  }

  /** One round against the opponent where the winner gains most, on a seed that nobody picked. */
  private Replay showcase(Result result) {
    String opponent =
        result.opponents().stream()
            .filter(row -> !row.heldOut())
            .max(Comparator.comparingDouble(row -> row.difference().mean()))
            .map(ResultRow::opponent)
            .orElse(run.tuning().scenario().matchups().get(0).label());
    long seed = Seeds.derive(run.settings().seed(), SEED_PURPOSE);
    return record(result.genome(), opponent, 1, seed, battle -> {});
  }

  public static String scores(BattleRow battle) {
    return scores(battle.score(), battle.opponentScore(), battle.scorePercent());
  }

  private static void requireAsLogged(BattleResult battle, BattleRow logged) {
    String now =
        scores(
            battle.own().total(),
            battle.opponentMean(Score::total),
            Measure.SCORE_PERCENT.of(battle));
    String then = scores(logged);
    if (!now.equals(then)) {
      throw new BattleException(
          "The battle now ends "
              + now
              + ", but the log says "
              + then
              + ". Either the log was edited, or a robot takes its luck from outside the seed, such as from the clock.",
          false);
    }
  }

  private static String scores(long own, double opponent, double percent) {
    return own + " to " + Cells.number(opponent) + " (" + Cells.number(percent) + "%)";
  }

  /** The start config's take is left out if it is the genome itself, or crashes. */
  private Replay record(
      int genome, String opponent, int rounds, long seed, Consumer<BattleResult> check) {
    BattleRequest request = request(run.config(genome), opponent, rounds, seed);
    CompletableFuture<Outcome> fight = runner.submit(request);
    List<Replay.Take> takes = new ArrayList<>();
    if (genome != GenomeRow.START
        && BattleRunner.await(runner.submit(request(run.tuning().start(), opponent, rounds, seed)))
            instanceof BattleResult start) {
      takes.add(Replay.Take.of(title(GenomeRow.START), start));
    }
    BattleResult battle = BattleRunner.await(fight).orThrow();
    check.accept(battle);
    takes.add(Replay.Take.of(title(genome), battle));
    return Replay.of(request, takes);
  }

  private BattleRequest request(
      Map<String, String> config, String opponent, int rounds, long seed) {
    Tuning tuning = run.tuning();
    return tuning
        .scenario()
        .alsoMeeting(tuning.heldOut())
        .withRounds(rounds)
        .request(tuning.subject().robot(), tuning.subject().values(config), opponent, seed)
        .orElseThrow(
            () -> new InputException(opponent + " is not an opponent of " + run.folder() + "."))
        .in(BattleRequest.Mode.RECORDED);
  }

  private static String title(int genome) {
    return genome == GenomeRow.START ? "Start config" : "Genome " + genome;
  }
}
