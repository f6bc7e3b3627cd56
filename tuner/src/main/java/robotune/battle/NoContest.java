package robotune.battle;

/**
 * One robot kept a battle from having a score.
 *
 * @param robot its place in the request; 0 is the contender
 * @param cause one line that names the robot and what it did
 */
public record NoContest(int robot, Reason reason, String cause, String stackTrace)
    implements Outcome {
  /** What the robot did. */
  public enum Reason {
    /** It cannot be loaded, or did what confinement forbids. */
    REFUSED,
    /** It never finished a turn, or filled the heap. */
    HUNG
  }

  @Override
  public BattleResult orThrow() {
    throw new BattleException(cause, true);
  }
}
