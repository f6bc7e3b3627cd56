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
  /** A worker's share of a batch. A job costs over a millisecond however few battles it carries. */
  static final double LONGEST_BATCH_MILLIS = 200;

  static final double SHORTEST_BATCH_MILLIS = 10;

  /** For a thread's wait for a core, on a machine whose cores are all fighting. */
  private static final double SLACK_MILLIS = 20;

  private static final double UNKNOWN_MILLIS = 1000;
  private static final double WEIGHT_OF_NEWS = 0.2;

  private final Map<List<RobotJar>, Double> millisARound = new HashMap<>();
  private double tripMillis;

  /** How long a worker is expected to take. */
  double millis(BattleRequest request) {
    Double known = millisARound.get(request.opponents());
    return known == null ? UNKNOWN_MILLIS : known * request.rules().rounds();
  }

  /** The workers that so much work occupies, on average, from being sent to coming back. */
  double load(double millis, int workersSharingIt) {
    return millis / (millis / workersSharingIt + leadMillis());
  }

  /** How far ahead of a worker its battles are sent. */
  double leadMillis() {
    return 1.5 * tripMillis + SLACK_MILLIS;
  }

  void fought(BattleRequest request, long nanos) {
    millisARound.merge(request.opponents(), nanos / 1e6 / request.rules().rounds(), Pace::blend);
  }

  void travelled(long nanos) {
    // Capped, so that one stall does not send a node seconds of work.
    tripMillis = blend(tripMillis, Math.min(nanos / 1e6, 4 * leadMillis()));
  }

  private static double blend(double old, double news) {
    return old + WEIGHT_OF_NEWS * (news - old);
  }
}
