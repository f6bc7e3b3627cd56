package robotune.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import robotune.battle.Seeds;

/** The uses of a run's seed. Each has seeds of its own, so no battle serves two of them. */
enum Draws {
  PROBE(1),
  BREEDING(2),
  GENERATION(3),
  FINAL_RACE(4),
  TIME_LIMIT(5),
  CHECK(6),
  ABLATION(7),
  COMPARISON(8);

  private final int code;

  Draws(int code) {
    this.code = code;
  }

  /** The algorithm of {@link Random} is fixed for every JDK, which few other generators' is. */
  Random random(long seed, long step) {
    return new Random(Seeds.derive(seed, code, step));
  }

  /** The same number of battles against each opponent, taking the opponents in turn. */
  List<Slot> evenly(long seed, long step, int opponents, int battles) {
    List<Slot> slots = new ArrayList<>();
    for (int i = 0; i < opponents * battles; i++) {
      slots.add(new Slot(i % opponents, Seeds.derive(seed, code, step, i)));
    }
    return slots;
  }
}
