package robotune.battle;

import java.util.Locale;

/** How a worker schedules robots. Both give the same scores. */
public enum Engine {
  /** Robots as continuations on the battle's thread; needs JDK 21 or later. */
  FAST,
  /** Robocode's own threads. */
  STOCK;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
