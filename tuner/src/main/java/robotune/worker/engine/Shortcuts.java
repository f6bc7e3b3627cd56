package robotune.worker.engine;

/** Quicker ways to the very same answers. */
public final class Shortcuts {
  private Shortcuts() {}

  /**
   * {@code %}, which is a slow library call, for the angles that are at most a turn out of range.
   */
  public static double remainder(double angle, double fullTurn) {
    if (Math.abs(angle) < fullTurn) {
      return angle;
    }
    // Sterbenz's lemma: the difference of two doubles within a factor of two is exact.
    return angle > fullTurn && angle < 2 * fullTurn ? angle - fullTurn : angle % fullTurn;
  }
}
