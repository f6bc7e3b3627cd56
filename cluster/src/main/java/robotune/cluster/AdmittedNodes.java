package robotune.cluster;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import org.apache.ignite.IgniteException;
import org.apache.ignite.cluster.ClusterNode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import robotune.battle.BattleRequest;
import robotune.battle.pool.WorkerPool;

/** The nodes that may fight a run's battles: those that pass the checks and can be reached. */
final class AdmittedNodes implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(AdmittedNodes.class);
  private static final int RETRY_MILLIS = 1000;
  private static final int FIRST_GREETINGS_MILLIS = 2000;

  private static final String NO_TRUST =
      "this run has trusted robots, which a node runs only with --allow-trusted";

  private final Grid grid;
  private final String check;
  private final Set<UUID> refused;
  private final Set<UUID> seen;
  private final Map<UUID, NodeInfo> fit = new ConcurrentHashMap<>();
  private volatile boolean closed;

  /** Adds to the refused nodes, which a run remembers from one stay to the next. */
  AdmittedNodes(Grid grid, String check, Set<UUID> refused) {
    this.refused = refused;
    seen = new HashSet<>(refused);
    this.grid = grid;
    this.check = check;
  }

  /** Catches up with the nodes that have come and gone. */
  void update() throws InterruptedException {
    for (NodeInfo gone : remove((id, info) -> !grid.has(id)).values()) {
      LOG.warn("Lost node {}; its battles will be fought again.", gone.name());
    }
    boolean first = fit.isEmpty();
    List<Thread> greetings = new ArrayList<>();
    for (ClusterNode node : grid.nodes()) {
      if (seen.add(node.id())) {
        NodeInfo info = NodeInfo.of(node);
        info.objection(check)
            .ifPresentOrElse(
                reason -> refuse(node.id(), info, reason),
                () -> greetings.add(WorkerPool.daemon("greeting", () -> greet(node.id(), info))));
      }
    }
    if (first) {
      // Or the quickest to answer would be given all of a short run.
      long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(FIRST_GREETINGS_MILLIS);
      for (Thread greeting : greetings) {
        TimeUnit.NANOSECONDS.timedJoin(greeting, deadline - System.nanoTime());
      }
    }
  }

  int workers() {
    return fit.values().stream().mapToInt(NodeInfo::workers).sum();
  }

  /** Where these battles may go. Nodes that would turn them down are refused for good. */
  synchronized Set<UUID> fitFor(List<BattleRequest> battles) {
    if (battles.stream().anyMatch(BatchRunner::needsTrust)) {
      remove((id, info) -> !info.allowsTrusted()).forEach((id, info) -> refuse(id, info, NO_TRUST));
    }
    return Set.copyOf(fit.keySet());
  }

  /** False if there is no other node to go on with. */
  synchronized boolean refuseUnlessLast(String node, String reason) {
    if (fit.values().stream().allMatch(info -> info.name().equals(node))) {
      return false;
    }
    remove((id, info) -> info.name().equals(node)).forEach((id, info) -> refuse(id, info, reason));
    return true;
  }

  @Override
  public void close() {
    closed = true;
  }

  /** Membership shows that a node's first port is open, and an empty job that its second is. */
  private void greet(UUID id, NodeInfo info) {
    try {
      for (int tries = 0; !closed && grid.has(id); tries++) {
        if (answers(id)) {
          admit(id, info);
          return;
        }
        if (tries == 1) {
          LOG.warn(
              "Node {} is in the cluster but cannot be reached on PORT+{}. Is a firewall in the way?",
              info.name(),
              Address.DATA_PORT_OFFSET);
        }
        Thread.sleep(RETRY_MILLIS);
      }
    } catch (InterruptedException | IllegalStateException left) {
      // The next stay admits the nodes anew.
    }
  }

  private boolean answers(UUID node) {
    try {
      grid.send(Set.of(node), List.of()).get();
      return true;
    } catch (IgniteException unreachable) {
      return false;
    }
  }

  private synchronized void admit(UUID id, NodeInfo info) {
    fit.put(id, info);
    LOG.info("Using node {} (workers: {}; {}).", info.name(), info.workers(), info.engine());
  }

  private synchronized Map<UUID, NodeInfo> remove(BiPredicate<UUID, NodeInfo> unfit) {
    Map<UUID, NodeInfo> removed = new HashMap<>(fit);
    removed.entrySet().removeIf(node -> !unfit.test(node.getKey(), node.getValue()));
    fit.keySet().removeAll(removed.keySet());
    return removed;
  }

  private void refuse(UUID id, NodeInfo node, String reason) {
    refused.add(id);
    LOG.warn("Node {} is refused: {}.", node.name(), reason);
  }
}
