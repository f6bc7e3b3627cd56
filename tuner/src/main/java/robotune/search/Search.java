package robotune.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.function.LongSupplier;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import robotune.battle.BattleRunner;
import robotune.run.GenerationRow;
import robotune.run.Phase;
import robotune.run.RunWriter;
import robotune.space.SearchSpace;
import robotune.tuning.Tuning;

/** A run, from wherever its folder stands to its end: generations, then the finale. */
public final class Search {
  /** A longer wait for one battle means that the machine slept, which costs a run no time. */
  private static final double LONGEST_BATTLE_SECONDS = 300;

  private final Tuning tuning;
  private final long seed;
  private final RunWriter log;
  private final Progress progress;
  private final LongSupplier nanoTime;
  private final SearchSpace space;
  private final SearchState state;
  private final Archive archive;
  private final Planner planner;
  private final Arena arena;
  private final Race race;
  private long lastTick;
  private long total;

  /** Picks up from the writer's last checkpoint, if it has one. */
  public Search(RunWriter log, BattleRunner runner, Progress progress) {
    this(log, runner, progress, System::nanoTime);
  }

  Search(RunWriter log, BattleRunner runner, Progress progress, LongSupplier nanoTime) {
    tuning = log.run().tuning();
    seed = log.run().settings().seed();
    this.log = log;
    this.progress = progress;
    this.nanoTime = nanoTime;
    space = new SearchSpace(tuning.subject().parameters(), tuning.tuned(), tuning.start());
    state = log.state().map(SearchState::parse).orElseGet(() -> new SearchState(Limits.of(tuning)));
    archive = new Archive(space, state);
    planner = new Planner(tuning, state);
    arena = new Arena(tuning.subject(), space, runner, log, state, this::tick);
    race = new Race(arena, archive, new Kernel(space), state);
  }

  /** Refuses a tuning whose budget is too small, before a folder is made for it. */
  public static void requireFeasible(Tuning tuning) {
    Planner.requireRoom(tuning, Limits.of(tuning), 0, 0);
  }

  /** Sets new totals for the run, which goes on even if it had finished. */
  public void limit(Limits limits) {
    boolean sameBudget = limits.rounds() == state.limits.rounds() && limits.seconds() == 0;
    boolean budgetSpent = state.finished && state.rounds > 0.9 * limits.rounds();
    if (limits.equals(state.limits) || (sameBudget && budgetSpent)) {
      return;
    }
    if (!sameBudget || state.finished) {
      Planner.requireRoom(tuning, limits, state.rounds, state.seconds);
    }
    state.limits = limits;
    if (state.finished) {
      state.finished = false;
      state.roundsBefore = state.rounds;
      state.secondsBefore = state.seconds;
    }
    log.checkpoint(state.text());
  }

  public boolean isFinished() {
    return state.finished;
  }

  public void run() {
    if (state.finished) {
      return;
    }
    log.budget(state.limits.rounds());
    log.clearResult();
    lastTick = nanoTime.getAsLong();
    total = planner.total();
    if (state.rounds == 0) {
      step(this::probe);
    }
    for (Optional<Planner.Plan> next = planner.next(); next.isPresent(); next = planner.next()) {
      Planner.Plan plan = next.get();
      step(() -> generation(plan));
    }
    step(this::finale);
  }

  private void step(Runnable work) {
    long rounds = state.rounds;
    double seconds = state.seconds;
    work.run();
    state.speed = (state.rounds - rounds) / Math.max(1e-3, state.seconds - seconds);
    total = planner.total();
    log.checkpoint(state.text());
    progress.saved();
  }

  /** A few battles of the start config show at once whether it works, and how fast battles go. */
  private void probe() {
    race.run(
        List.of(archive.start()),
        tuning.scenario().withRounds(planner.shortest()),
        Math.min(Race.FULL_ROUND, tuning.scenario().matchups().size()),
        Draws.PROBE.random(seed, 0),
        Phase.SEARCH);
  }

  private void generation(Planner.Plan plan) {
    int number = ++state.generation;
    Generation generation =
        new Generation(
            space,
            archive,
            plan,
            number,
            Draws.BREEDING.random(seed, number),
            rivals -> race(rivals, plan));
    List<Genome> ranked;
    if (archive.population().isEmpty()) {
      ranked = generation.found();
    } else {
      Model model = race.model(plan.length());
      ranked = generation.follow(Race.rank(archive.population(), model), model);
    }
    archive.advanceTo(ranked);
    report(ranked, plan.length());
  }

  private List<Genome> race(List<Genome> population, Planner.Plan plan) {
    List<Genome> rivals = new ArrayList<>(population);
    // Its battles come first, so that its own errors excuse those of the others.
    boolean suspect = state.handlersThrow && !state.startThrows;
    if (rivals.remove(archive.start()) || suspect || rivals.isEmpty()) {
      rivals.add(0, archive.start());
    }
    Random random = Draws.GENERATION.random(seed, state.generation);
    return race.run(
        rivals, tuning.scenario().withRounds(plan.length()), plan.battles(), random, Phase.SEARCH);
  }

  private void report(List<Genome> ranked, int length) {
    Genome best = ranked.isEmpty() ? archive.start() : ranked.get(0);
    double score = ranked.isEmpty() ? Double.NaN : best.evidenceAt(length).score;
    DescriptiveStatistics scores =
        new DescriptiveStatistics(
            ranked.stream().mapToDouble(each -> each.evidenceAt(length).score).toArray());
    log.log(
        new GenerationRow(
            state.generation,
            state.rounds,
            score,
            scores.getMean(),
            scores.getPercentile(50),
            scores.getStandardDeviation(),
            best.id,
            state.seconds));
    log.best(best.id, space.config(best.changes));
    progress.status(
        String.format(Locale.ROOT, "generation %d, best %.1f", state.generation, score));
  }

  private void finale() {
    FinalePlan plan = planner.finale();
    total = state.rounds + plan.rounds();
    new Finale(tuning, seed, space, state, archive, arena, race, log).run(plan, progress::status);
    state.finished = true;
    progress.fought(state.rounds, state.rounds);
  }

  private void tick() {
    long now = nanoTime.getAsLong();
    state.seconds += Math.min(LONGEST_BATTLE_SECONDS, (now - lastTick) / 1e9);
    lastTick = now;
    progress.fought(state.rounds, Math.max(total, state.rounds));
  }
}
