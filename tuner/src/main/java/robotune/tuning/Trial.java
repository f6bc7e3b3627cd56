package robotune.tuning;

import java.util.Map;
import robotune.battle.BattleRunner;
import robotune.battle.Outcome;
import robotune.battle.RobotValues;
import robotune.battle.Scenario;
import robotune.battle.Seeds;
import robotune.config.Subject;
import robotune.io.InputException;

/**
 * One config's battles in a scenario. Trials with one seed meet the same start positions.
 *
 * @param battles against each opponent
 */
public record Trial(
    Subject subject, Map<String, String> config, Scenario scenario, int battles, long seed) {
  public static final int MAX_BATTLES = 1_000_000;

  /** Takes each battle's outcome, opponent by opponent. */
  @FunctionalInterface
  public interface Listener {
    void fought(int matchup, long seed, Outcome outcome);
  }

  public Trial {
    if (battles < 1 || battles > MAX_BATTLES) {
      throw new InputException("--battles must be from 1 to " + MAX_BATTLES + ".");
    }
  }

  public void fight(BattleRunner runner, Listener listener) throws InterruptedException {
    BattleQueue.run(runner, queue -> enqueue(queue, listener));
  }

  public long rounds() {
    return (long) battles * scenario.matchups().size() * scenario.rules().rounds();
  }

  void enqueue(BattleQueue queue, Listener listener) {
    RobotValues values = subject.values(config);
    for (int i = 0; i < scenario.matchups().size(); i++) {
      int matchup = i;
      for (int battle = 0; battle < battles; battle++) {
        long battleSeed = Seeds.derive(seed, matchup, battle);
        queue.fight(
            scenario.request(subject.robot(), values, matchup, battleSeed),
            outcome -> listener.fought(matchup, battleSeed, outcome));
      }
    }
  }
}
