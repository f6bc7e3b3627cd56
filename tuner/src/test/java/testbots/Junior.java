package testbots;

import robocode.JuniorRobot;

/** A robot of the beginners' kind. */
public class Junior extends JuniorRobot {
  @Override
  public void run() {
    turnAheadRight((int) (100 * Math.random()), 45);
    turnGunRight(360);
  }

  @Override
  public void onScannedRobot() {
    turnGunTo(scannedAngle);
    fire(3);
  }
}
