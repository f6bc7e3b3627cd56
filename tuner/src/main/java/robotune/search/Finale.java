package robotune.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import robotune.battle.Scenario;
import robotune.run.Phase;
import robotune.run.Result;
import robotune.run.RunWriter;
import robotune.space.SearchSpace;
import robotune.tuning.Tuning;

/** Ends a run: picks the winner at the real battle length, checks it, and says what mattered. */
record Finale(
    Tuning tuning,
    long seed,
    SearchSpace space,
    SearchState state,
    Archive archive,
    Arena arena,
    Race race,
    RunWriter log) {
  private static final int MAX_FINALISTS = 12;
  private static final int BEST_GUESS_LITTER = 150;

  /** Tells each step's name to the announcer as it begins. */
  void run(FinalePlan plan, Consumer<String> announcer) {
    long step = state.roundsBefore;
    long end = state.rounds + plan.rounds();
    Scenario scenario = tuning.scenario();
    Genome start = archive.start();
    announcer.accept("final race");
    List<Genome> finalists = finalRace(plan.race(), Draws.FINAL_RACE.random(seed, step));
    List<Genome> challengers = new ArrayList<>(finalists);
    challengers.remove(start);
    TimeLimitCheck timeLimit =
        new TimeLimitCheck(arena, scenario, plan.timed(), Draws.TIME_LIMIT.random(seed, step));
    FinalCheck check = new FinalCheck(tuning, arena, seed);
    announcer.accept("final check");
    long checkRounds = plan.check();
    while (true) {
      long before = state.rounds;
      Genome challenger = timeLimit.choose(challengers, start);
      // Charged in full, as how much of it was needed depends on the machine.
      state.rounds = before + plan.timed();
      Result result =
          check.run(challenger, start, challenger.rating > start.rating, checkRounds, state.rounds);
      challengers.remove(challenger);
      checkRounds = Math.min(checkRounds, end - state.rounds - plan.timed());
      boolean runnerUpSteps =
          challenger.crashed
              && !challengers.isEmpty()
              && checkRounds >= FinalePlan.fullLengthCheck(tuning);
      if (!runnerUpSteps) {
        Genome winner = result.keptStart() ? start : challenger;
        announcer.accept("what mattered");
        long rounds = Math.min(plan.ablation(), end - state.rounds);
        log.effects(new Ablation(space, archive, arena).run(winner, scenario, rounds, seed, step));
        log.best(winner.id, space.config(winner.changes));
        log.result(result);
        return;
      }
    }
  }

  /** The best of the last generation, the model's best guess and the start config, best first. */
  private List<Genome> finalRace(long rounds, Random random) {
    Scenario scenario = tuning.scenario();
    int length = scenario.rules().rounds();
    int battles = (int) (rounds / length);
    int fullRounds = battles / Math.min(Race.FULL_ROUND, scenario.matchups().size());
    int seats = Math.max(2, Math.min(MAX_FINALISTS, fullRounds / 3));
    Model model = race.model(length);
    List<Genome> ranked = Race.rank(archive.population(), model);
    List<Genome> finalists =
        new ArrayList<>(Niches.share(space, ranked, seats).stream().limit(seats).toList());
    if (!ranked.isEmpty()) {
      finalists.add(
          new Breeder(space, archive, model, ranked, 1, random)
              .breed(ranked.get(0), BEST_GUESS_LITTER, 0));
    }
    if (!ranked.isEmpty() && fullRounds > seats) {
      if (seats > 3) {
        finalists.add(archive.start());
      }
      List<Genome> rivals =
          finalists.stream().distinct().filter(genome -> !genome.crashed).toList();
      finalists = new ArrayList<>(race.run(rivals, scenario, battles, random, Phase.RACE));
      model = race.model(length);
    }
    finalists.add(archive.start());
    return Race.rank(finalists.stream().distinct().toList(), model);
  }
}
