package robotune.battle;

/**
 * The tuned robot threw, hung or was disabled, so the battle has no score.
 *
 * @param cause one line that names the robot and what it did
 */
public record Crash(String cause, String stackTrace) implements Outcome {

  @Override
  public BattleResult orThrow() {
    throw new BattleException(cause, true);
  }
}
