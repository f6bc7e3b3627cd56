package robotune.bot.learn;

import robotune.bot.world.Tank;

/** A robot's last few dozen turns. Those between two scans are filled in along a straight line. */
public final class Track {
  private static final int LENGTH = 64;

  private final Moment[] moments = new Moment[LENGTH];
  private long first;
  private long last = -1;

  public Track() {
    for (int i = 0; i < LENGTH; i++) {
      moments[i] = new Moment();
    }
  }

  public void clear() {
    last = -1;
  }

  public boolean isEmpty() {
    return last < 0;
  }

  /** The earliest turn that it still holds. */
  public long start() {
    return Math.max(first, last - LENGTH + 1);
  }

  /** The robot at a turn, or at the nearest one that is held. */
  public Moment at(long turn) {
    return slot(Math.max(start(), Math.min(last, turn)));
  }

  public void record(Tank seen) {
    if (isEmpty()) {
      first = seen.time;
      last = seen.time;
      Moment moment = slot(last);
      moment.copy(seen);
      moment.gear = 1;
      moment.reversedAt = last;
      moment.brakedAt = last;
      moment.follow(moment);
    }
    for (; last < seen.time; last++) {
      Moment before = slot(last);
      Moment next = slot(last + 1);
      double share = 1 / (double) (seen.time - last);
      next.copy(seen);
      next.time = last + 1;
      next.x = before.x + (seen.x - before.x) * share;
      next.y = before.y + (seen.y - before.y) * share;
      next.follow(before);
    }
  }

  private Moment slot(long turn) {
    return moments[(int) turn & (LENGTH - 1)];
  }
}
