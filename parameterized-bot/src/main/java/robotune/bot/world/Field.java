package robotune.bot.world;

/** The rectangle in which a robot's centre can be. */
public final class Field {
  public static final double MIN = Tank.HALF_SIZE;

  public double maxX;
  public double maxY;

  public void resize(double width, double height) {
    maxX = width - Tank.HALF_SIZE;
    maxY = height - Tank.HALF_SIZE;
  }

  public double centreX() {
    return (MIN + maxX) / 2;
  }

  public double centreY() {
    return (MIN + maxY) / 2;
  }

  /** The distance to the nearer side wall; negative outside. */
  public double roomX(double x) {
    return Math.min(x - MIN, maxX - x);
  }

  public double roomY(double y) {
    return Math.min(y - MIN, maxY - y);
  }

  /** The distance to the nearest wall; negative outside. */
  public double room(double x, double y) {
    return Math.min(roomX(x), roomY(y));
  }

  /** The distance to the wall in the direction of a unit vector. */
  public double roomAlong(double x, double y, double alongX, double alongY) {
    double toSide = (alongX > 0 ? maxX - x : x - MIN) / (Math.abs(alongX) + 1e-9);
    double toEnd = (alongY > 0 ? maxY - y : y - MIN) / (Math.abs(alongY) + 1e-9);
    return Math.max(0, Math.min(toSide, toEnd));
  }

  public boolean contains(double x, double y) {
    return x >= MIN && x <= maxX && y >= MIN && y <= maxY;
  }

  public double clampX(double x) {
    return Math.max(MIN, Math.min(maxX, x));
  }

  public double clampY(double y) {
    return Math.max(MIN, Math.min(maxY, y));
  }
}
