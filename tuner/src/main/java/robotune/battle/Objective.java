package robotune.battle;

/** What a run maximises: a measure of each battle, and how the opponents' means are combined. */
public enum Objective {
  APS("APS", Measure.SCORE_PERCENT),
  ROUNDS_WON("% of rounds won", Measure.WIN_PERCENT),
  BULLET_DAMAGE("bullet damage a round", Measure.BULLET_DAMAGE),
  /** The lowest of the opponents' means, where all others take their weighted mean. */
  WORST_OPPONENT("% against the worst opponent", Measure.SCORE_PERCENT),
  SURVIVAL_FIRSTS("% of firsts", Measure.SURVIVAL_FIRSTS),
  SURVIVAL_SCORE("% of survival score", Measure.SURVIVAL_SCORE),
  ENERGY_CONSERVED("energy conserved", Measure.ENERGY_CONSERVED);

  private final String unit;
  private final Measure measure;

  Objective(String unit, Measure measure) {
    this.unit = unit;
    this.measure = measure;
  }

  /** The words that follow a score: "APS" in "97.2 APS". */
  public String unit() {
    return unit;
  }

  public boolean isWorstCase() {
    return this == WORST_OPPONENT;
  }

  public Measure measure() {
    return measure;
  }
}
