package robotune.worker.robot;

/** A robot cannot be loaded. The message completes a sentence that starts with the robot's name. */
public final class RobotRefusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public RobotRefusal(String deed) {
    super(deed);
  }
}
