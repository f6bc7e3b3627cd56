package robotune.experiment;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.function.BooleanSupplier;
import robotune.battle.BattleException;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.Outcome;
import robotune.battle.Scenario;

/**
 * A contender's battles under Robocode's time limit, which makes a slow robot skip turns. All other
 * battles let robots think as long as they like, so that a seed decides them.
 */
public final class TimeLimitTrial implements Experiment.Listener {
  private static final double HARMLESS_SKIPS = 0.01;

  private final Scoreboard board;
  private final BooleanSupplier timeIsUp;
  private final Scenario scenario;
  private long turns;
  private long skipped;
  private String removal = "";

  private TimeLimitTrial(Experiment timed, BooleanSupplier timeIsUp) {
    board = new Scoreboard(timed, 1);
    scenario = timed.scenario();
    this.timeIsUp = timeIsUp;
  }

  /** Fights so many battles of one length, taking the opponents in turn. */
  public static TimeLimitTrial of(
      Experiment experiment,
      Contender contender,
      long seed,
      int battles,
      int rounds,
      BooleanSupplier timeIsUp) {
    return of(
        experiment,
        contender,
        Slot.inTurn(experiment.scenario(), seed, 0, battles),
        rounds,
        timeIsUp);
  }

  /** One battle, against the opponent with the least code, which is likely to be a quick one. */
  public static TimeLimitTrial quickLook(
      Experiment experiment, Contender contender, long seed, int rounds) {
    Scenario scenario = experiment.scenario();
    int smallest =
        scenario
            .counted()
            .boxed()
            .min(
                Comparator.comparingLong(
                    i ->
                        scenario.matchups().get(i).opponents().stream()
                            .flatMap(robot -> robot.files().values().stream())
                            .mapToLong(file -> file.length)
                            .sum()))
            .orElseThrow();
    return of(experiment, contender, List.of(new Slot(smallest, seed)), rounds, () -> false);
  }

  private static TimeLimitTrial of(
      Experiment experiment,
      Contender contender,
      Iterable<Slot> slots,
      int rounds,
      BooleanSupplier timeIsUp) {
    // What these battles see depends on the machine.
    Experiment timed = experiment.copy();
    TimeLimitTrial trial = new TimeLimitTrial(timed, timeIsUp);
    try {
      timed.begin(List.of(contender), slots, rounds, BattleRequest.Mode.TIMED, trial).finish();
    } catch (BattleException e) {
      // A robot's rare hang here must not cost the results that are already in.
      if (!e.robotAtFault()) {
        throw e;
      }
    }
    return trial;
  }

  @Override
  public void fought(Slot slot, SortedMap<Integer, Outcome> outcomes) {
    board.fought(slot, outcomes);
    BattleResult battle = outcomes.values().iterator().next().orThrow();
    turns += battle.turns();
    skipped += battle.skippedTurns();
    if (battle.skippedTurns() > 0 && battle.own().faults().crashes() > 0) {
      removal = battle.own().faults().cause();
    }
  }

  @Override
  public void forget(int matchup) {
    board.forget(matchup);
  }

  @Override
  public boolean hasEnough() {
    return turns > 0 && timeIsUp.getAsBoolean();
  }

  /** How many it fought. */
  public int battles() {
    return board.of(0).met().map(i -> board.of(0).against(i).battles()).sum();
  }

  public boolean isCrippled() {
    return skipped > HARMLESS_SKIPS * turns;
  }

  public Estimate score() {
    return board.of(0).objective();
  }

  /** Says what the limit does to a crippled contender, and why. */
  public String describe(String name) {
    return String.format(
        Locale.ROOT,
        "Under Robocode's time limit %s scores %.1f %s (%.1f to %.1f), as it thinks for too long: on this machine it skips %.0f%% of its turns%s. The other scores here have no time limit.",
        name,
        score().mean(),
        scenario.objective().unit(),
        score().low(),
        score().high(),
        100.0 * skipped / turns,
        removal.isEmpty() ? "" : ", and " + removal);
  }
}
