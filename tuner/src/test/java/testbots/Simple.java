package testbots;

import robocode.Robot;
import robocode.ScannedRobotEvent;

/** A robot of blocking calls. */
public class Simple extends Robot {
  @Override
  public void run() {
    while (true) {
      ahead(100 * Math.random());
      turnRight(90);
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    fire(3);
    scan();
  }
}
