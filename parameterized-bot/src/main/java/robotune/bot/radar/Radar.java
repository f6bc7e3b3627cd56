package robotune.bot.radar;

/** A way to keep enemies in view. Register a new one in {@link Radars}. */
public interface Radar {
  /** A clockwise turn that is as fast as the radar can go. */
  double FULL_SPEED = Double.POSITIVE_INFINITY;

  /** The angle to turn the radar by, clockwise, in the coming turn. */
  double turn();
}
