package testbots;

import java.util.stream.IntStream;

/** In its fourth turn, does some work in the way that it is told. */
public class Looper extends Fighter {
  public static Work work;
  public static int size;
  private long sum;

  public enum Work {
    LOOP,
    SWALLOWING_LOOP,
    RECURSION,
    STREAM,
    ARRAY,
    GRID
  }

  @Override
  protected double turn() {
    if (getTime() == 4) {
      switch (work) {
        case LOOP -> loop();
        case SWALLOWING_LOOP -> swallow();
        case RECURSION ->
            sum = branch(Integer.SIZE - Integer.numberOfLeadingZeros(size) + size / 100_000_000);
        case STREAM -> sum = IntStream.range(0, size).map(index -> index % 3).sum();
        case ARRAY -> sum = new double[size].length;
        default -> sum = new double[size / 100][100].length;
      }
    }
    return 5 + sum % 2;
  }

  private void loop() {
    for (int index = 0; index < size; index++) {
      sum += index;
    }
  }

  private void swallow() {
    while (true) {
      try {
        loop();
        return;
      } catch (Throwable stopped) {
        sum = 0;
      }
    }
  }

  private static long branch(int depth) {
    return depth == 0 ? 1 : branch(depth - 1) + branch(depth - 1);
  }
}
