package robotune.bot.learn;

/** One way in which two {@link Situation}s can differ. Each runs from about 0 to 1. */
public enum Feature {
  FLIGHT("flight", "the bullet's time of flight"),
  LATERAL("lateral", "speed across the line of fire"),
  ADVANCE("advance", "speed along the line of fire"),
  SPEED("speed", "speed"),
  ACCELERATION("acceleration", "speeding up or braking"),
  SINCE_REVERSAL("sinceReversal", "the time since reversing"),
  SINCE_BRAKING("sinceBraking", "the time since braking"),
  SHORT_TRAVEL("shortTravel", "the way made in the last 8 turns"),
  LONG_TRAVEL("longTravel", "the way made in the last 24 turns"),
  WALL("wall", "the distance to the wall straight ahead"),
  ESCAPE_AHEAD("escapeAhead", "the escape angle ahead"),
  ESCAPE_BEHIND("escapeBehind", "the escape angle behind"),
  SHOT_PHASE("shotPhase", "the time to the nearest real shot");

  final String key;
  final String meaning;

  Feature(String key, String meaning) {
    this.key = key;
    this.meaning = meaning;
  }

  /** Its place among a situation's values, which are never stored. */
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }
}
