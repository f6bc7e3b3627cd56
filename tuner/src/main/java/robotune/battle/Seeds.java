package robotune.battle;

import java.util.SplittableRandom;

/** Derives independent seeds from one, so that no two uses of a run's seed share a battle. */
public final class Seeds {
  private Seeds() {}

  /**
   * A seed for the use that the path names, such as (purpose, generation, opponent, battle). It has
   * 48 bits: all that {@link Random} keeps, and few enough for a spreadsheet to hold exactly.
   */
  public static long derive(long seed, long... path) {
    long state = new SplittableRandom(seed).nextLong();
    for (long step : path) {
      state = new SplittableRandom(state ^ step).nextLong();
    }
    return state >>> 16;
  }
}
