package robotune.search;

import java.util.Optional;
import org.slf4j.LoggerFactory;
import robotune.io.InputException;
import robotune.tuning.Tuning;

/** Shares out a run's rounds between its generations and its finale. */
final class Planner {
  /** Bounds on one step between checkpoints, and so on the work that a kill can undo. */
  private static final long MAX_GENERATION = 20_000;

  private static final long MAX_FIRST_GENERATION = 2_400;
  private static final long MAX_FINALE_BASIS = 1_000_000;

  /** The default run ignores the clock this long, so that slow first battles cannot alter it. */
  private static final double WARM_UP_SECONDS = 60;

  /** In a battle of one round, a robot has learnt nothing from the round before. */
  private static final int SHORTEST_BATTLE = 2;

  private static final int MIN_GENERATION_BATTLES = 12;
  private static final int MIN_POPULATION = 16;
  private static final int MAX_POPULATION = 64;

  /**
   * How one generation is fought.
   *
   * @param length rounds a battle
   * @param progress from 0 at the first generation to 1 at the finale
   */
  record Plan(int population, int length, int battles, double progress) {}

  private final Tuning tuning;
  private final SearchState state;
  private boolean warned;

  Planner(Tuning tuning, SearchState state) {
    this.tuning = tuning;
    this.state = state;
  }

  /** Refuses limits that leave too little for one generation and a final check. */
  static void requireRoom(Tuning tuning, Limits limits, long spent, double seconds) {
    if (limits.seconds() > 0 && limits.seconds() <= seconds) {
      throw new InputException(
          "The time is a total, and the run has had "
              + Math.round(seconds)
              + " s already. Give more.");
    }
    long needed = spent + minimumRounds(tuning);
    if (limits.maxRounds() < needed) {
      throw new InputException(
          "A budget of "
              + limits.rounds()
              + " rounds is too small to search and then check the winner"
              + (spent == 0 ? "" : ", as the run has fought " + spent + " already")
              + ". Give at least "
              + needed
              + ".");
    }
  }

  /** The rounds that the whole run will have fought, as far as can be told now. */
  long total() {
    Limits limits = state.limits;
    if (limits.seconds() == 0 || (limits.byDefault() && state.seconds < WARM_UP_SECONDS)) {
      return limits.rounds();
    }
    double timeLeft = Math.max(0, 0.97 * limits.seconds() - state.seconds);
    long affordable = state.rounds + (long) (state.speed * timeLeft);
    if (limits.byDefault() && affordable < limits.rounds() && !warned) {
      warned = true;
      LoggerFactory.getLogger(Planner.class)
          .info(
              "These battles are slow, so the run will end after {} minutes. Set --budget or --time"
                  + " for a longer one.",
              Math.round(limits.seconds() / 60));
    }
    return Math.min(
        limits.maxRounds(), Math.max(affordable, state.rounds + FinalePlan.smallest(tuning)));
  }

  /** The next generation, unless it is time for the finale. */
  Optional<Plan> next() {
    long total = total();
    if (isEarly()) {
      // Cold workers are slow, and must not make a timed run look nearly over.
      long floor =
          state.roundsBefore + 2 * (state.rounds - state.roundsBefore) + minimumRounds(tuning);
      total = Math.min(state.limits.maxRounds(), Math.max(total, floor));
    }
    long allowance = total - state.roundsBefore;
    long searchRounds =
        allowance - FinalePlan.of(tuning, Math.min(allowance, MAX_FINALE_BASIS)).rounds();
    long left = state.roundsBefore + searchRounds - state.rounds;
    double generations = Math.max(3, 3 * StrictMath.log10((double) searchRounds / 10));
    long usual = Math.min(MAX_GENERATION, Math.round(searchRounds / generations));
    long smallest = (long) MIN_GENERATION_BATTLES * shortest();
    if (left < Math.max(smallest, usual / 4) && state.generation > 0) {
      return Optional.empty();
    }
    // Generations start small, so that the first results and the first look at the clock come soon.
    long ramp = Math.max(Limits.asCostlyAs(MAX_FIRST_GENERATION, tuning.scenario()), state.rounds);
    long rounds = Math.max(smallest, Math.min(usual, ramp));
    rounds = left < 1.5 * rounds ? Math.max(smallest, left) : rounds;
    return Optional.of(plan(usual, rounds, 1 - (double) left / searchRounds));
  }

  /** The finale, in the rounds that are left. */
  FinalePlan finale() {
    long total = total();
    long allowance = Math.min(total - state.roundsBefore, MAX_FINALE_BASIS);
    return FinalePlan.of(tuning, allowance).within(tuning, total - state.rounds);
  }

  /** The length of the shortest battle worth fighting. */
  int shortest() {
    return Math.min(SHORTEST_BATTLE, tuning.scenario().rules().rounds());
  }

  private Plan plan(long usual, long rounds, double progress) {
    int opponents = Math.min(Race.FULL_ROUND, tuning.scenario().matchups().size());
    Integer wanted = tuning.effort().population();
    long population =
        wanted != null
            ? wanted
            : Math.max(
                MIN_POPULATION,
                Math.min(MAX_POPULATION, Math.round(4 * Math.sqrt((double) usual / opponents))));
    // Later battles are longer: by then the differences left may be those that learning makes.
    double affordable =
        Math.min(usual, rounds) / (2.0 * population * opponents) * (progress < 0.6 ? 1 : 2);
    int length = Math.max(shortest(), Integer.highestOneBit((int) affordable));
    length = Math.min(length, tuning.scenario().rules().rounds());
    int battles = (int) (rounds / length);
    if (wanted != null) {
      long room = (state.limits.maxRounds() - state.rounds) / 3 / length;
      battles = (int) Math.max(battles, Math.min(2 * population, room));
    }
    int battlesEach =
        wanted != null ? 2 : Math.max(2, Math.min(opponents, battles / MIN_POPULATION));
    return new Plan((int) Math.min(population, battles / battlesEach), length, battles, progress);
  }

  private boolean isEarly() {
    double allowed = state.limits.seconds() - state.secondsBefore;
    return !state.limits.byDefault() && state.seconds - state.secondsBefore < 0.3 * allowed;
  }

  private static long minimumRounds(Tuning tuning) {
    return 2 * FinalePlan.smallest(tuning) + 8L * MIN_GENERATION_BATTLES;
  }
}
