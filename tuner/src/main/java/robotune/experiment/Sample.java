package robotune.experiment;

/** What some battles add up to, by one measure. */
public record Sample(int battles, long rounds, double sum, double squares) {
  public static final Sample NONE = new Sample(0, 0, 0, 0);

  /** One battle. */
  public static Sample of(double score, int rounds) {
    return new Sample(1, rounds, score, score * score);
  }

  public Sample plus(Sample other) {
    return new Sample(
        battles + other.battles, rounds + other.rounds, sum + other.sum, squares + other.squares);
  }

  public double mean() {
    return sum / battles;
  }

  /** Of one battle's score. */
  double variance() {
    return Math.max(0, squares - sum * sum / battles) / (battles - 1);
  }
}
