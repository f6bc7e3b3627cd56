package robotune.battle;

/** What one battle is worth to the tuned robot. Higher is better. */
public enum Measure {
  /** RoboRumble's score percentage. */
  SCORE_PERCENT,
  WIN_PERCENT,
  /** Its own bullet damage a round. */
  BULLET_DAMAGE,
  SURVIVAL_FIRSTS,
  SURVIVAL_SCORE,
  /** 100 less the enemy's bullet damage a round. */
  ENERGY_CONSERVED;

  /** A robot's energy, and what it usually wins back by hitting. */
  private static final double FULL_DAMAGE = 120;

  /** What one round against so many opponents can be worth. */
  public ScoreRange range(int opponents) {
    return switch (this) {
      case BULLET_DAMAGE -> new ScoreRange(0, FULL_DAMAGE * opponents, false, true);
      case ENERGY_CONSERVED -> new ScoreRange(100 - FULL_DAMAGE * opponents, 100, true, false);
      default -> ScoreRange.PERCENT;
    };
  }

  public double of(BattleResult battle) {
    return switch (this) {
      case SCORE_PERCENT -> battle.share(Score::total);
      case WIN_PERCENT -> 100.0 * battle.own().wins() / battle.rounds();
      case BULLET_DAMAGE -> (double) battle.own().bulletDamage() / battle.rounds();
      case SURVIVAL_FIRSTS -> battle.share(Score::firsts);
      case SURVIVAL_SCORE -> battle.share(Score::survival);
      case ENERGY_CONSERVED -> 100 - battle.opponentMean(Score::bulletDamage) / battle.rounds();
    };
  }
}
