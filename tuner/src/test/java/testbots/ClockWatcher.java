package testbots;

import java.time.Instant;
import java.util.Calendar;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Reports a draw from generators that it seeds from the clock in roundabout ways. */
public class ClockWatcher extends Reporter {
  private static final long STARTED = System.nanoTime();
  private final int second = Calendar.getInstance().get(Calendar.MILLISECOND);

  private static final class Dice extends Random {
    private static final long serialVersionUID = 1;

    Dice() {
      super(System.nanoTime());
    }

    Dice(int salt, long seed) {
      super(seed + salt);
    }
  }

  @Override
  protected Object report() {
    long before = System.currentTimeMillis();
    Dice reseeded = new Dice();
    reseeded.setSeed(System.nanoTime());
    Long boxed = System.nanoTime();
    long twice = System.nanoTime();
    List<Object> draws =
        List.of(
            new Dice().nextLong(),
            reseeded.nextLong(),
            new Dice(1, System.nanoTime()).nextLong(),
            new Random(STARTED).nextLong(),
            new Random(second).nextLong(),
            new Random(boxed).nextLong(),
            new Random(31 * now() ^ 7).nextLong(),
            new Random((int) Math.abs(System.nanoTime() % 99_991)).nextLong(),
            new Random(Instant.now().toEpochMilli()).nextLong(),
            new SplittableRandom(System.nanoTime()).nextLong());
    boolean twinsAgree = new Random(twice).nextLong() == new Random(twice).nextLong();
    boolean clockIsTrue = Math.abs(System.currentTimeMillis() - before) < 100_000;
    return twinsAgree && clockIsTrue && new Dice(0, 5).nextInt() == new Random(5).nextInt()
        ? draws
        : "changed";
  }

  private static long now() {
    return System.nanoTime();
  }
}
