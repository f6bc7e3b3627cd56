package robotune.experiment;

/**
 * A mean, its standard error, and its interval, which need not be symmetric. All are NaN if nothing
 * was fought.
 */
public record Estimate(double mean, double error, double low, double high) {
  public static final Estimate UNKNOWN =
      new Estimate(Double.NaN, Double.NaN, Double.NaN, Double.NaN);

  /** A contender's lead over itself. */
  public static final Estimate ZERO = new Estimate(0, 0, 0, 0);

  /** Whether a difference is told apart from none. */
  public boolean excludesZero() {
    return low > 0 || high < 0;
  }
}
