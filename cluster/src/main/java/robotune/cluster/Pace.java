package robotune.cluster;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robotune.battle.BattleRequest;
import robotune.battle.RobotJar;

/**
 * Learns how long a node takes over battles and how far away it is, and so how many it should hold:
 * enough that no worker waits for the network, and no more, as another node may get to them first.
 */
final class Pace {
  /** A worker's share of a batch. A job costs about the same however many battles it carries. */
  static final double BATCH_MILLIS = 25;

  private static final double UNKNOWN_MILLIS = 1000;
  private static final double WEIGHT_OF_NEWS = 0.2;

  private final Map<List<RobotJar>, Double> millisARound = new HashMap<>();
  private double tripMillis;

  /** How long a worker is expected to take. */
  double millis(BattleRequest request) {
    Double known = millisARound.get(request.opponents());
    return known == null ? UNKNOWN_MILLIS : known * request.rules().rounds();
  }

  /** The part of a worker that a battle occupies, on average, from being sent to coming back. */
  double load(BattleRequest request) {
    double millis = millis(request);
    return millis / (millis + leadMillis());
  }

  /** How far ahead of a worker its battles are sent. */
  double leadMillis() {
    return 1.5 * (tripMillis + BATCH_MILLIS);
  }

  void fought(BattleRequest request, long nanos) {
    millisARound.merge(request.opponents(), nanos / 1e6 / request.rules().rounds(), Pace::blend);
  }

  void travelled(long nanos) {
    // Capped, so that one stall does not send a node seconds of work.
    tripMillis = blend(tripMillis, Math.min(nanos / 1e6, 4 * (tripMillis + BATCH_MILLIS)));
  }

  private static double blend(double old, double news) {
    return old + WEIGHT_OF_NEWS * (news - old);
  }
}
