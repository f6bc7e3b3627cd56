package testbots;

import robocode.RateControlRobot;
import robocode.ScannedRobotEvent;

/** A robot that sets rates. */
public class Rated extends RateControlRobot {
  @Override
  public void run() {
    setTurnRate(4);
    while (true) {
      setVelocityRate(8 * Math.random());
      execute();
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    setFire(3);
  }
}
