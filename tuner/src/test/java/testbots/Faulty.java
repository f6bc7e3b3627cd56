package testbots;

/** Goes wrong in the way that it is told. */
public class Faulty extends Fighter {
  public static Fault fault = Fault.THROWS;

  public enum Fault {
    NONE,
    THROWS,
    OVERFLOWS,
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
      case NEVER_ACTS, HANGS -> {
        while (fault == Fault.HANGS || getX() > 0) {
          Thread.onSpinWait();
        }
      }
      default -> {}
    }
  }
}
