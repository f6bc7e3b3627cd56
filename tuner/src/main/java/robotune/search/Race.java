package robotune.search;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import robotune.battle.BattleResult;
import robotune.battle.Scenario;
import robotune.run.Phase;

/** Ranks rivals in heats on shared seeds, dropping the weaker after each so the rest fight more. */
final class Race {
  /** For each heat, the share of the rivals in it and its share of the battles still left. */
  private static final double[][] HEATS = {{1, 0.6}, {0.4, 0.6}, {0.15, 1}};

  /** A rival fights a battle an opponent, up to this many, before it can be dropped. */
  static final int FULL_ROUND = 10;

  private final Arena arena;
  private final Archive archive;
  private final Kernel kernel;
  private final SearchState state;

  Race(Arena arena, Archive archive, Kernel kernel, SearchState state) {
    this.arena = arena;
    this.archive = archive;
    this.kernel = kernel;
    this.state = state;
  }

  /**
   * Fights at most so many battles, which must be at least one a rival, and logs each rival.
   *
   * @return the rivals that did not crash, best first
   */
  List<Genome> run(
      List<Genome> rivals, Scenario scenario, int battles, Random random, Phase phase) {
    int length = scenario.rules().rounds();
    List<Genome> ranked = rivals;
    int left = battles;
    for (double[] heat : HEATS) {
      int size = Math.min(ranked.size(), Math.max(2, (int) Math.ceil(heat[0] * rivals.size())));
      if (size == 0 || size > left) {
        continue;
      }
      boolean opening = left == battles;
      // In the opening heat a finalist meets everyone, and a child all who tell something.
      double surelyAbove = !opening ? Double.POSITIVE_INFINITY : phase == Phase.RACE ? 0 : 0.3;
      int least = opening ? Math.min(scenario.matchups().size(), FULL_ROUND) : 1;
      int each = Math.min(left / size, Math.max(least, (int) Math.round(heat[1] * left / size)));
      fight(
          ranked.subList(0, size),
          scenario,
          opponents(scenario).draw(each, surelyAbove, random),
          phase);
      left -= each * size;
      ranked = ranked.stream().filter(genome -> !genome.crashed).toList();
      Opponents opponents = opponents(scenario);
      ranked.forEach(genome -> opponents.appraise(genome.evidenceAt(length)));
      ranked = rank(ranked, model(length));
    }
    for (Genome rival : rivals) {
      Evidence evidence = rival.evidence.getOrDefault(length, new Evidence());
      arena.report(rival, evidence.score, evidence.error, phase);
    }
    return ranked;
  }

  /** The genomes, rated anew, best first. */
  static List<Genome> rank(List<Genome> genomes, Model model) {
    genomes.forEach(genome -> genome.rating = model.rate(genome));
    return genomes.stream().sorted(Comparator.comparingDouble(genome -> -genome.rating)).toList();
  }

  /** What all evidence says of battles of one length. */
  Model model(int length) {
    return new Model(kernel, archive.all(), length);
  }

  private void fight(List<Genome> heat, Scenario scenario, List<Slot> slots, Phase phase) {
    Map<Genome, List<BattleResult>> results = arena.fight(heat, scenario, slots, phase);
    results.forEach(
        (genome, battles) -> {
          for (int i = 0; i < battles.size(); i++) {
            double score = scenario.objective().measure().of(battles.get(i));
            genome.evidenceAt(scenario.rules().rounds()).add(slots.get(i).opponent(), score);
          }
        });
  }

  /** From the latest battles of this length, or, before there are any, of any length. */
  private Opponents opponents(Scenario scenario) {
    List<Genome> recent =
        archive.all().stream()
            .filter(genome -> !genome.crashed && genome.lastFought >= state.generation - 1)
            .toList();
    List<Evidence> evidence =
        recent.stream()
            .map(genome -> genome.evidence.get(scenario.rules().rounds()))
            .filter(Objects::nonNull)
            .toList();
    return new Opponents(
        scenario,
        evidence.isEmpty()
            ? recent.stream().flatMap(genome -> genome.evidence.values().stream()).toList()
            : evidence);
  }
}
