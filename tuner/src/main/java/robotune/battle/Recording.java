package robotune.battle;

import java.util.List;

/**
 * The turns of a battle's first rounds, up to the turn that decides each.
 *
 * @param rounds for each round, a frame a turn
 */
public record Recording(List<List<Frame>> rounds) {
  /** More would only make a replay page heavy. */
  public static final int MAX_ROUNDS = 3;

  /** One turn; tanks are in the order of the request, the tuned robot first. */
  public record Frame(List<Tank> tanks, List<Shot> shots) {}

  /** Headings are in radians, clockwise from north; y grows northward. */
  public record Tank(
      float x, float y, float body, float gun, float radar, float energy, boolean alive) {}

  /** A bullet in flight; its owner is an index into the tanks. */
  public record Shot(float x, float y, float power, int owner) {}
}
