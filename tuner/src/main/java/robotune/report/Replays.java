package robotune.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import robotune.battle.BattleException;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.Matchup;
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
    BattleRequest request =
        request(run.config(logged.genome()), logged.opponent(), logged.rounds(), logged.seed());
    CompletableFuture<Outcome> fight = runner.submit(request);
    List<Replay.Take> takes = startTake(logged.genome(), request);
    BattleResult battle = BattleRunner.await(fight).orThrow();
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
    takes.add(Replay.Take.of(title(logged.genome()), battle));
    return Replay.of(request, takes);
  }

  /** One round against the opponent where the winner gains most, on a seed that nobody picked. */
  Replay showcase(Result result) {
    String opponent =
        result.opponents().stream()
            .filter(row -> !row.heldOut())
            .max(Comparator.comparingDouble(row -> row.difference().mean()))
            .map(ResultRow::opponent)
            .orElse(run.tuning().scenario().matchups().get(0).label());
    long seed = Seeds.derive(run.settings().seed(), SEED_PURPOSE);
    BattleRequest request = request(run.config(result.genome()), opponent, 1, seed);
    CompletableFuture<Outcome> fight = runner.submit(request);
    List<Replay.Take> takes = startTake(result.genome(), request);
    takes.add(Replay.Take.of(title(result.genome()), BattleRunner.await(fight).orThrow()));
    return Replay.of(request, takes);
  }

  public static String scores(BattleRow battle) {
    return scores(battle.score(), battle.opponentScore(), battle.scorePercent());
  }

  private static String scores(long own, double opponent, double percent) {
    return own + " to " + Cells.number(opponent) + " (" + Cells.number(percent) + "%)";
  }

  /** Empty if the start config is the genome itself, or crashes. */
  private List<Replay.Take> startTake(int genome, BattleRequest battle) {
    List<Replay.Take> takes = new ArrayList<>();
    BattleRequest start =
        new BattleRequest(
            battle.robot(),
            run.tuning().subject().values(run.tuning().start()),
            battle.opponents(),
            battle.rules(),
            battle.seed(),
            battle.mode());
    if (genome != GenomeRow.START
        && BattleRunner.await(runner.submit(start)) instanceof BattleResult result) {
      takes.add(Replay.Take.of(title(GenomeRow.START), result));
    }
    return takes;
  }

  private BattleRequest request(
      Map<String, String> config, String opponent, int rounds, long seed) {
    Tuning tuning = run.tuning();
    Matchup matchup =
        Stream.concat(tuning.scenario().matchups().stream(), tuning.heldOut().stream())
            .filter(candidate -> candidate.label().equals(opponent))
            .findFirst()
            .orElseThrow(
                () ->
                    new InputException(opponent + " is not an opponent of " + run.folder() + "."));
    return new BattleRequest(
        tuning.subject().robot(),
        tuning.subject().values(config),
        matchup.opponents(),
        tuning.scenario().rules().withRounds(rounds),
        seed,
        BattleRequest.Mode.RECORDED);
  }

  private static String title(int genome) {
    return genome == GenomeRow.START ? "Start config" : "Genome " + genome;
  }
}
