package robotune.battle;

/** A battle could not be fought. The message is for the user. */
public final class BattleException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean robotAtFault;

  public BattleException(String message, boolean robotAtFault) {
    super(message);
    this.robotAtFault = robotAtFault;
  }

  /** Whether a broken or refused robot is the cause, rather than the machine or the engine. */
  public boolean robotAtFault() {
    return robotAtFault;
  }
}
