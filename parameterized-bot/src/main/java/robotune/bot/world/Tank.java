package robotune.bot.world;

/** Where a robot was at one turn, and how it was moving. */
public class Tank {
  /** Robots collide as unrotated squares of twice this side. */
  public static final double HALF_SIZE = 18;

  public long time;
  public double x;
  public double y;
  public double heading;
  public double headingX;
  public double headingY;
  public double velocity;
  public double turnRate;
  public double energy;

  /** Takes a new heading, and from an earlier sighting (which may be this one) the turn rate. */
  final void face(double newHeading, long now, Tank earlier) {
    long turns = now - earlier.time;
    turnRate = turns > 0 ? Angles.relative(newHeading - earlier.heading) / turns : 0;
    time = now;
    heading = newHeading;
    headingX = Angles.sin(newHeading);
    headingY = Angles.cos(newHeading);
  }

  public final void copy(Tank other) {
    time = other.time;
    x = other.x;
    y = other.y;
    heading = other.heading;
    headingX = other.headingX;
    headingY = other.headingY;
    velocity = other.velocity;
    turnRate = other.turnRate;
    energy = other.energy;
  }

  /** Where it would be at a turn if it drove straight on. */
  public final double predictX(long turn) {
    return x + headingX * velocity * (double) (turn - time);
  }

  public final double predictY(long turn) {
    return y + headingY * velocity * (double) (turn - time);
  }

  public final double squaredDistanceTo(double toX, double toY) {
    return (toX - x) * (toX - x) + (toY - y) * (toY - y);
  }

  public final double distanceTo(Tank other) {
    return Math.sqrt(squaredDistanceTo(other.x, other.y));
  }

  public final double bearingTo(Tank other) {
    return Angles.of(other.x - x, other.y - y);
  }
}
