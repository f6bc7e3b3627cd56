package robotune.worker;

/** A robot kept a battle from ending with true scores. */
public final class RobotFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What follows from a fault. */
  public enum Kind {
    /** It threw or was disabled, perhaps only in this battle. */
    CRASHED,
    /** It cannot be loaded, or did what confinement forbids. */
    REFUSED,
    /** Only the stock engine can run it exactly. */
    NEEDS_THREADS
  }

  private final int robot;
  private final Kind kind;
  private final String trace;

  /** The deed completes a sentence that starts with the robot's name. */
  public RobotFault(int robot, Kind kind, String deed, String trace) {
    super(deed, null, false, false);
    this.robot = robot;
    this.kind = kind;
    this.trace = trace;
  }

  /** The robot's place in the request; 0 is the tuned robot. */
  public int robot() {
    return robot;
  }

  public Kind kind() {
    return kind;
  }

  public String trace() {
    return trace;
  }
}
