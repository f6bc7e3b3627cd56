package testbots;

/** Throws once it is hurt, and in its third round is disabled instead. */
public class Brittle extends Punctual {
  @Override
  protected double turn() {
    while (getEnergy() < 70) {
      if (getRoundNum() != 2) {
        throw new IllegalStateException("hurt");
      }
    }
    return 4;
  }
}
