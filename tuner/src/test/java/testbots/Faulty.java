package testbots;

import java.util.ArrayList;
import java.util.List;

/** Goes wrong in the way that it is told. */
public class Faulty extends Fighter {
  public static Fault fault = Fault.NONE;

  private static final List<long[]> HOARD = new ArrayList<>();

  public enum Fault {
    NONE,
    THROWS,
    OVERFLOWS,
    HOARDS,
    NEVER_ACTS,
    HANGS
  }

  @Override
  protected double turn() {
    if (getTime() > 3) {
      goWrong();
    }
    return 5;
  }

  private void goWrong() {
    switch (fault) {
      case THROWS -> throw new ArithmeticException("on purpose");
      case OVERFLOWS -> goWrong();
      case HOARDS -> {
        while (true) {
          HOARD.add(new long[1 << 13]);
        }
      }
      case NEVER_ACTS, HANGS -> {
        while (fault == Fault.HANGS || getX() > 0) {
          Thread.onSpinWait();
        }
      }
      default -> {}
    }
  }
}
