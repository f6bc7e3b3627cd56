package robotune.battle;

/**
 * What one round can be worth.
 *
 * @param openBelow whether a rare round may fall below {@code low}
 * @param openAbove likewise for {@code high}
 */
public record ScoreRange(double low, double high, boolean openBelow, boolean openAbove) {
  public static final ScoreRange PERCENT = new ScoreRange(0, 100, false, false);

  public double width() {
    return high - low;
  }

  /** The range of the difference between two such scores. */
  public ScoreRange ofDifference() {
    boolean open = openBelow || openAbove;
    return new ScoreRange(-width(), width(), open, open);
  }

  public double clamp(double score) {
    double capped = openAbove ? score : Math.min(high, score);
    return openBelow ? capped : Math.max(low, capped);
  }
}
