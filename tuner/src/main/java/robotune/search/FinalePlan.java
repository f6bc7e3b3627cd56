package robotune.search;

import robotune.tuning.Tuning;

/**
 * The rounds for each step that follows the last generation.
 *
 * @param timed for trying the would-be winner under Robocode's time limit
 */
record FinalePlan(long race, long timed, long check, long ablation) {
  /** Two configs, and two battles each, since one gives no interval. */
  private static final int MIN_CHECK_BATTLES = 4;

  /** The finale of a run of this many rounds. */
  static FinalePlan of(Tuning tuning, long budget) {
    int length = tuning.scenario().rules().rounds();
    int opponents = tuning.scenario().matchups().size();
    long fullRound = (long) Math.min(opponents, Race.FULL_ROUND) * length;
    long check =
        fullLengthCheck(tuning) <= budget * 2 / 3
            ? Math.max(
                fullLengthCheck(tuning),
                Math.max(budget * 6 / 100, Math.min(2 * fullLengthCheck(tuning), budget / 10)))
            : Math.max(smallestCheck(tuning), budget / 3);
    long timed = TimeLimitCheck.CONTENDERS * Math.max(1, Math.min(fullRound, budget / 300));
    long race = (budget - check) / 10;
    long ablation = budget / 20;
    // A step too small to tell anything apart leaves its rounds to the generations.
    return new FinalePlan(
        race < 5 * fullRound ? 0 : race,
        timed,
        check,
        ablation < 150 + 40L * opponents ? 0 : ablation);
  }

  /** The rounds of the smallest finale, whose battles have one round. */
  static long smallest(Tuning tuning) {
    return smallestCheck(tuning) + TimeLimitCheck.CONTENDERS;
  }

  /** The rounds of the smallest check at the scenario's real length. */
  static long fullLengthCheck(Tuning tuning) {
    return smallestCheck(tuning) * tuning.scenario().rules().rounds();
  }

  long rounds() {
    return race + timed + check + ablation;
  }

  /** This plan, cut to fit; the check is the last to suffer. */
  FinalePlan within(Tuning tuning, long left) {
    long forCheck =
        Math.max(smallestCheck(tuning), Math.min(check, left - TimeLimitCheck.CONTENDERS));
    long forTimed = Math.min(timed, left - forCheck);
    long forRace = Math.min(race, left - forCheck - forTimed);
    return new FinalePlan(
        forRace, forTimed, forCheck, Math.min(ablation, left - forCheck - forTimed - forRace));
  }

  private static long smallestCheck(Tuning tuning) {
    return (long) MIN_CHECK_BATTLES
        * (tuning.scenario().matchups().size() + tuning.heldOut().size());
  }
}
