package testbots;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import robocode.util.Utils;

/** Reports one draw from each source of chance. */
public class Gambler extends Reporter {
  private static final Random EARLY = new Random();

  @Override
  protected Object report() {
    List<Integer> deck = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
    Collections.shuffle(deck);
    Random clocked = new Random();
    clocked.setSeed(new Date().getTime());
    return List.of(
        Math.random(),
        StrictMath.random(),
        ((DoubleSupplier) Math::random).getAsDouble(),
        EARLY.nextLong(),
        ((Supplier<Random>) Random::new).get().nextLong(),
        new Random() {}.nextLong(),
        new Random(System.nanoTime()).nextLong(),
        clocked.nextLong(),
        new SplittableRandom().nextLong(),
        ThreadLocalRandom.current().nextDouble(1, 2),
        new SecureRandom().nextLong(),
        RandomGenerator.getDefault().nextLong(),
        Utils.getRandom().nextGaussian(),
        UUID.randomUUID(),
        deck.hashCode());
  }
}
