package robotune.cluster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import robotune.battle.BattleRequest;
import robotune.battle.RobotJar;

/** Packs short battles together, as an Ignite job costs milliseconds however little it carries. */
final class Batcher {
  /** Longer jobs would leave workers idle at the end of a generation. */
  private static final double JOB_MILLIS = 100;

  private static final double WEIGHT_OF_NEWS = 0.2;

  private final Backlog backlog;

  /** By opponents, then by node. */
  private final Map<List<RobotJar>, Map<String, Double>> millisARound = new ConcurrentHashMap<>();

  Batcher(Backlog backlog) {
    this.backlog = backlog;
  }

  /** Takes a job's worth of battles from the backlog; none if none comes in time. */
  List<PendingBattle> next(int workers, long waitMillis) throws InterruptedException {
    List<PendingBattle> batch = new ArrayList<>();
    PendingBattle battle = backlog.take(waitMillis);
    // Batches shrink as the backlog does, so that all workers end together.
    int most = 1 + backlog.size() / workers;
    double millis = 0;
    while (battle != null) {
      batch.add(battle);
      millis += millis(battle.request());
      battle = millis < JOB_MILLIS && batch.size() < most ? backlog.take(0) : null;
    }
    return batch;
  }

  void learn(BattleRequest request, String node, long nanos) {
    millisARound
        .computeIfAbsent(request.opponents(), unused -> new ConcurrentHashMap<>())
        .merge(
            node,
            (double) nanos / 1e6 / request.rules().rounds(),
            (old, news) -> old + WEIGHT_OF_NEWS * (news - old));
  }

  /** On the slowest node, since any node may get the job. An unknown battle counts as long. */
  private double millis(BattleRequest request) {
    return millisARound.getOrDefault(request.opponents(), Map.of()).values().stream()
        .max(Comparator.naturalOrder())
        .map(slowest -> slowest * request.rules().rounds())
        .orElse(JOB_MILLIS);
  }
}
