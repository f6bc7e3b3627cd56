package robotune.battle;

import org.jspecify.annotations.NullMarked;

/**
 * The rules of a battle, as a Robocode {@code .battle} file states them.
 *
 * @param initialPositions in Robocode's notation, the tuned robot first; empty for random ones
 */
@NullMarked
public record Rules(
    int width,
    int height,
    int rounds,
    double gunCoolingRate,
    int inactivityTime,
    boolean hideEnemyNames,
    int sentryBorderSize,
    String initialPositions) {
  /** In {@code initialPositions}, for a robot that is placed anew each round. */
  public static final String UNPLACED = "(*)";

  public static final Rules DUEL = new Rules(800, 600, 35, 0.1, 450, false, 100, "");
  public static final Rules MELEE = DUEL.withField(1000, 1000);

  public Rules withRounds(int newRounds) {
    return new Rules(
        width,
        height,
        newRounds,
        gunCoolingRate,
        inactivityTime,
        hideEnemyNames,
        sentryBorderSize,
        initialPositions);
  }

  public Rules withPositions(String positions) {
    return new Rules(
        width,
        height,
        rounds,
        gunCoolingRate,
        inactivityTime,
        hideEnemyNames,
        sentryBorderSize,
        positions);
  }

  public Rules withField(int newWidth, int newHeight) {
    return new Rules(
        newWidth,
        newHeight,
        rounds,
        gunCoolingRate,
        inactivityTime,
        hideEnemyNames,
        sentryBorderSize,
        initialPositions);
  }
}
