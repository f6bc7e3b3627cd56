package robotune.cluster;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import robotune.battle.pool.Notices;
import robotune.battle.pool.Wire;

/** The battles that are not in the grid yet, and the tally of those that came back. */
final class Backlog {
  private final BlockingDeque<PendingBattle> waiting = new LinkedBlockingDeque<>();
  private final Map<String, Long> fought = new ConcurrentSkipListMap<>();
  private final Notices notices = new Notices();
  private volatile @Nullable RuntimeException failure;

  void add(PendingBattle battle) {
    waiting.add(battle);
    failWaiting();
  }

  /** The next battle that is still wanted, if one comes in time. */
  @Nullable PendingBattle take(long millis) throws InterruptedException {
    PendingBattle battle;
    do {
      battle = waiting.poll(millis, TimeUnit.MILLISECONDS);
    } while (battle != null && battle.outcome().isDone());
    return battle;
  }

  /** They go first, as the search is waiting for them. */
  void putBack(List<PendingBattle> battles) {
    for (int i = battles.size() - 1; i >= 0; i--) {
      waiting.addFirst(battles.get(i));
    }
    failWaiting();
  }

  int size() {
    return waiting.size();
  }

  void settle(PendingBattle battle, Wire.Reply reply, String node) {
    fought.merge(node, 1L, Long::sum);
    reply.notices().forEach(notices);
    battle.outcome().complete(reply.outcome());
  }

  /** Fails every battle that waits, now or later. */
  void fail(RuntimeException cause) {
    failure = cause;
    failWaiting();
  }

  Map<String, Long> battlesByNode() {
    return new TreeMap<>(fought);
  }

  private void failWaiting() {
    RuntimeException cause = failure;
    if (cause != null) {
      for (PendingBattle battle = waiting.poll(); battle != null; battle = waiting.poll()) {
        battle.outcome().completeExceptionally(cause);
      }
    }
  }
}
