package robotune.cluster;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What a coordinator's links share: the battles that wait, and who is there to fight them. */
final class Backlog {
  private final BlockingDeque<Battle> waiting = new LinkedBlockingDeque<>();
  private final AtomicInteger workers = new AtomicInteger();
  private final Map<String, Long> fought = new ConcurrentSkipListMap<>();
  private final Set<String> noticesGiven = ConcurrentHashMap.newKeySet();
  private volatile @Nullable RuntimeException failure;

  void add(Battle battle) {
    waiting.add(battle);
    failWaiting();
  }

  /** The next battle that is still wanted, if one comes in time. */
  @Nullable Battle take(long millis) throws InterruptedException {
    Battle battle;
    do {
      battle = waiting.poll(millis, TimeUnit.MILLISECONDS);
    } while (battle != null && battle.outcome().isDone());
    return battle;
  }

  /** They go first, as the search is waiting for them. */
  void putBack(List<Battle> battles) {
    for (int i = battles.size() - 1; i >= 0; i--) {
      waiting.addFirst(battles.get(i));
    }
    failWaiting();
  }

  int size() {
    return waiting.size();
  }

  /** Fails every battle that waits, now or later. */
  void fail(RuntimeException cause) {
    failure = cause;
    failWaiting();
  }

  int workers() {
    return workers.get();
  }

  void addWorkers(int change) {
    workers.addAndGet(change);
  }

  void count(String node, long battles) {
    fought.merge(node, battles, Long::sum);
  }

  Map<String, Long> battlesByNode() {
    return new TreeMap<>(fought);
  }

  /** Every node's workers would say the same. */
  void notice(String line) {
    if (noticesGiven.add(line)) {
      LoggerFactory.getLogger(Backlog.class).info(line);
    }
  }

  private void failWaiting() {
    RuntimeException cause = failure;
    if (cause != null) {
      for (Battle battle = waiting.poll(); battle != null; battle = waiting.poll()) {
        battle.outcome().completeExceptionally(cause);
      }
    }
  }
}
