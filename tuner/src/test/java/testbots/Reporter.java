package testbots;

import robocode.AdvancedRobot;

/** Tells a test what it saw, in the only way out of confinement: an exception. */
public abstract class Reporter extends AdvancedRobot {
  protected abstract Object report() throws Exception;

  @Override
  public void run() {
    Object report;
    try {
      report = report();
    } catch (Exception problem) {
      report = problem;
    }
    throw new IllegalStateException("report: " + report);
  }
}
