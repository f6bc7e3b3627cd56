package robotune.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import robotune.battle.BattleResult;
import robotune.battle.Outcome;
import robotune.battle.Scenario;

/**
 * Keeps the crown from a genome that wins only because the search lets it think for as long as it
 * likes: real Robocode makes a slow robot skip turns.
 */
final class TimeLimitCheck {
  /** The two best challengers, then the start config. */
  static final int CONTENDERS = 3;

  private static final double HARMLESS_SKIPS = 0.01;

  private record Trial(double score, boolean slow) {}

  private final Arena arena;
  private final Scenario scenario;
  private final List<Slot> slots = new ArrayList<>();

  /** Fights at most so many rounds, which must be one for each contender. */
  TimeLimitCheck(Arena arena, Scenario real, long rounds, Random random) {
    this.arena = arena;
    long each = rounds / CONTENDERS;
    scenario = real.withRounds((int) Math.min(each, real.rules().rounds()));
    int opponents = real.matchups().size();
    int first = random.nextInt(opponents);
    for (int i = 0; i < each / scenario.rules().rounds(); i++) {
      slots.add(new Slot((first + i) % opponents, random.nextLong() >>> 16));
    }
  }

  /** The first challenger, unless it skips turns and a later contender then scores more. */
  Genome choose(List<Genome> challengers, Genome start) {
    List<Genome> contenders =
        Stream.concat(challengers.stream().limit(CONTENDERS - 1), Stream.of(start)).toList();
    Genome chosen = start;
    double highest = Double.NEGATIVE_INFINITY;
    for (Genome contender : contenders) {
      Trial trial = trial(contender);
      if (trial.score > highest) {
        chosen = contender;
        highest = trial.score;
      }
      if (!trial.slow) {
        break;
      }
    }
    if (chosen != contenders.get(0)) {
      LoggerFactory.getLogger(TimeLimitCheck.class)
          .warn(
              "Genome {} is too slow for Robocode's time limit, and under it loses to genome {}.",
              contenders.get(0).id,
              chosen.id);
    }
    return chosen;
  }

  private Trial trial(Genome genome) {
    List<Outcome> outcomes = arena.fightTimed(genome, scenario, slots);
    double score = 0;
    long turns = 0;
    long skipped = 0;
    for (int i = 0; i < slots.size(); i++) {
      if (!(outcomes.get(i) instanceof BattleResult battle)) {
        return new Trial(Double.NEGATIVE_INFINITY, true);
      }
      score +=
          scenario.matchups().get(slots.get(i).opponent()).weight()
              * scenario.objective().measure().of(battle);
      turns += battle.turns();
      skipped += battle.skippedTurns();
    }
    return new Trial(score, skipped > HARMLESS_SKIPS * turns);
  }
}
