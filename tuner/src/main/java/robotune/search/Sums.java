package robotune.search;

/** The count, sum and sum of squares of some scores: a sample small enough to checkpoint. */
record Sums(int count, double sum, double squares) {
  static final Sums NONE = new Sums(0, 0, 0);

  static Sums of(double score) {
    return new Sums(1, score, score * score);
  }

  Sums plus(Sums other) {
    return new Sums(count + other.count, sum + other.sum, squares + other.squares);
  }

  double mean() {
    return sum / count;
  }

  /** The sum of squared distances from the mean. */
  double scatter() {
    return count == 0 ? 0 : Math.max(0, squares - sum * sum / count);
  }
}
