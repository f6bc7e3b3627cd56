package testbots;

import robocode.AdvancedRobot;
import robocode.ScannedRobotEvent;

/** Circles and shoots, so that whatever a subclass does to its course shows in the scores. */
public class Fighter extends AdvancedRobot {
  @Override
  public void run() {
    while (true) {
      act();
    }
  }

  protected void act() {
    setAhead(100);
    setTurnRight(turn());
    execute();
  }

  protected double turn() {
    return 5;
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    setFire(3);
  }
}
