package robotune.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import robotune.battle.BattleResult;
import robotune.battle.Estimate;
import robotune.battle.Scenario;
import robotune.run.EffectRow;
import robotune.run.Interval;
import robotune.run.Phase;
import robotune.space.SearchSpace;

/** Measures what each of the winner's changes is worth, by putting it back to its start value. */
final class Ablation {
  /** Battles an opponent, below which battles get shorter rather than fewer. */
  private static final int BATTLES = 4;

  private final SearchSpace space;
  private final Archive archive;
  private final Arena arena;

  Ablation(SearchSpace space, Archive archive, Arena arena) {
    this.space = space;
    this.archive = archive;
    this.arena = arena;
  }

  /** Fights at most so many rounds; if those are few, only for the largest changes. */
  List<EffectRow> run(Genome winner, Scenario real, long rounds, long seed, long step) {
    int opponents = real.matchups().size();
    Map<String, Genome> variants = variants(winner, rounds / opponents / BATTLES / 2 - 1);
    if (variants.isEmpty()) {
      return List.of();
    }
    List<Genome> fighters = new ArrayList<>(variants.values());
    // A copy, so that nothing here can change the verdict on the winner.
    Genome reference = archive.variant(winner, winner.changes);
    fighters.add(reference);
    long each = rounds / opponents / fighters.size();
    Scenario scenario = real.withRounds((int) Math.min(real.rules().rounds(), each / BATTLES));
    int battles = (int) (each / scenario.rules().rounds());
    List<Slot> slots = Draws.ABLATION.evenly(seed, step, opponents, battles);
    Map<Genome, List<BattleResult>> results =
        arena.fight(fighters, scenario, slots, Phase.ABLATION);
    List<EffectRow> effects = new ArrayList<>();
    Estimate unknown = new Estimate(Double.NaN, Double.NaN, 0);
    Estimate ofReference = unknown;
    for (Map.Entry<String, Genome> entry : variants.entrySet()) {
      Genome variant = entry.getValue();
      Estimate score = unknown;
      if (!variant.crashed && !reference.crashed) {
        PairedTally tally =
            new PairedTally(scenario)
                .add(
                    slots,
                    requireNonNull(results.get(reference)),
                    requireNonNull(results.get(variant)));
        ofReference = tally.first().objective();
        score = tally.second().objective();
        effects.add(effect(entry.getKey(), winner, tally.lead(), variant.rounds));
      }
      arena.report(variant, score.mean(), score.error(), Phase.ABLATION);
    }
    arena.report(reference, ofReference.mean(), ofReference.error(), Phase.ABLATION);
    return effects;
  }

  private EffectRow effect(String name, Genome winner, Estimate gain, long rounds) {
    return new EffectRow(
        name,
        requireNonNull(space.config(Map.of()).get(name)),
        requireNonNull(winner.changes.get(name)),
        Interval.of(gain),
        rounds);
  }

  /** Changed choices first, then numbers by how far they moved. */
  private Map<String, Genome> variants(Genome winner, long most) {
    double[] start = space.startGenes();
    Map<String, Genome> variants = new LinkedHashMap<>();
    Arrays.stream(space.active(winner.genes))
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                gene -> space.isChoice(gene) ? -1 : -Math.abs(winner.genes[gene] - start[gene])))
        .map(space::name)
        .filter(name -> winner.changes.containsKey(name))
        .filter(name -> !space.without(winner.changes, name).containsKey(name))
        .limit(Math.max(0, most))
        .forEachOrdered(
            name ->
                variants.put(name, archive.variant(winner, space.without(winner.changes, name))));
    return variants;
  }
}
