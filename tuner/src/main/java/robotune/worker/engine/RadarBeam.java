package robotune.worker.engine;

import java.awt.geom.Arc2D;
import java.awt.geom.Rectangle2D;
import net.sf.robocode.battle.peer.RobotPeer;

/**
 * Answers whether a radar sweep touches a robot where that is beyond doubt, and else asks Robocode.
 */
public final class RadarBeam {
  /**
   * A robot's box lies between circles of radius 18 and 25.5; these leave room for our rough
   * angles.
   */
  private static final double SURE_HIT = 17;

  private static final double SURE_MISS = 29;
  private static final double NEAREST = 40;
  private static final double FARTHEST = 1150;

  /** What the patched {@link RobotPeer} lets us call. */
  public interface Exact {
    boolean intersects(Arc2D sweep, Rectangle2D box);
  }

  private RadarBeam() {}

  public static boolean touches(RobotPeer robot, Arc2D sweep, Rectangle2D box) {
    int verdict = verdict(sweep, box);
    return verdict == 0 ? ((Exact) (Object) robot).intersects(sweep, box) : verdict > 0;
  }

  /** Positive for a sure hit, negative for a sure miss, and otherwise zero. */
  static int verdict(Arc2D sweep, Rectangle2D box) {
    double dx = box.getCenterX() - sweep.getCenterX();
    double dy = box.getCenterY() - sweep.getCenterY();
    double distance = Math.sqrt(dx * dx + dy * dy);
    double halfSweep = Math.toRadians(sweep.getAngleExtent() / 2);
    double offset = roughAngle(-dy, dx) - Math.toRadians(sweep.getAngleStart()) - halfSweep;
    offset -= 2 * Math.PI * Math.rint(offset * (0.5 / Math.PI));
    double clearance = (Math.abs(offset) - Math.abs(halfSweep)) * distance;
    if (distance > NEAREST && distance < FARTHEST) {
      return clearance < SURE_HIT ? 1 : clearance > SURE_MISS ? -1 : 0;
    }
    return 0;
  }

  /** {@link Math#atan2} within 0.0001, by the polynomial of Abramowitz and Stegun, 4.4.47. */
  private static double roughAngle(double y, double x) {
    double ratio = Math.min(Math.abs(x), Math.abs(y)) / Math.max(Math.abs(x), Math.abs(y));
    double square = ratio * ratio;
    double octant =
        ratio
            * (0.999866
                + square
                    * (-0.3302995
                        + square * (0.180141 + square * (-0.085133 + square * 0.0208351))));
    double quadrant = Math.abs(y) > Math.abs(x) ? Math.PI / 2 - octant : octant;
    return Math.copySign(x < 0 ? Math.PI - quadrant : quadrant, y);
  }
}
