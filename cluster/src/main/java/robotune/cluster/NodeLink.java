package robotune.cluster;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.ignite.IgniteException;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.lang.IgniteFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import robotune.battle.RobotJar;
import robotune.battle.pool.Wire;

/** Keeps one node fed from the backlog for as long as it answers, so faster nodes take more. */
final class NodeLink implements Runnable {
  private static final Logger LOG = LoggerFactory.getLogger(NodeLink.class);
  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final int RETRY_MILLIS = 1000;
  private static final int SLOWEST_BYTES_A_MILLI = 20;

  private final Grid grid;
  private final ClusterNode node;
  private final Badge badge;
  private final Backlog backlog;
  private final Ledger ledger;
  private final Set<String> robotsSent = new HashSet<>();
  private final AtomicBoolean inUse = new AtomicBoolean();
  private boolean everServed;
  private volatile long heardAt;
  private volatile @Nullable IgniteException lost;
  private volatile @Nullable String refusal;
  private volatile boolean stopped;

  NodeLink(Grid grid, ClusterNode node, Backlog backlog) {
    this.grid = grid;
    this.node = node;
    this.backlog = backlog;
    badge = Badge.of(node);
    ledger = new Ledger(backlog, badge);
  }

  static int maxBatches(int workers) {
    return 2 * workers + 16;
  }

  static void refuse(Badge node, String reason) {
    LOG.warn("Node {} is refused: {}.", node.name(), reason);
  }

  /** The node has left the cluster. */
  void lose() {
    sayLost();
    stop();
  }

  void stop() {
    stopped = true;
    ledger.recall();
  }

  @Override
  public void run() {
    try {
      while (!stopped && refusal == null) {
        try {
          deliver(List.of());
          serve();
        } catch (IgniteException | IllegalStateException e) {
          sayLost();
          if (!stopped && !everServed) {
            backlog.notice(
                "Node "
                    + badge.name()
                    + " is in the cluster but cannot be reached on PORT+"
                    + Address.DATA_PORT_OFFSET
                    + ". Is a firewall in the way?");
          }
          Thread.sleep(RETRY_MILLIS);
        }
      }
    } catch (InterruptedException closing) {
      // Nothing is left to do.
    }
    if (refusal != null) {
      inUse.set(false);
      refuse(badge, refusal);
    }
  }

  private void sayLost() {
    if (inUse.getAndSet(false) && !stopped && !Grid.isExiting()) {
      LOG.warn("Lost node {}; its battles will be fought again.", badge.name());
    }
  }

  private void serve() throws InterruptedException {
    LOG.info("Using node {} (workers: {}; {}).", badge.name(), badge.workers(), badge.engine());
    inUse.set(true);
    everServed = true;
    lost = null;
    robotsSent.clear();
    backlog.addWorkers(badge.workers());
    try {
      while (!stopped && refusal == null) {
        IgniteException problem = lost;
        if (problem != null) {
          throw problem;
        }
        // Ignite notices a node that the other nodes lose, but not one that only we cannot reach.
        if (System.nanoTime() - heardAt > QUIET_NANOS) {
          ledger.reported(deliver(List.of()).busy());
        }
        Ledger.Flight flight = ledger.next();
        if (flight != null) {
          send(flight);
        }
      }
    } finally {
      backlog.addWorkers(-badge.workers());
      ledger.recall();
    }
  }

  private void send(Ledger.Flight flight) {
    List<RobotJar> robots = new ArrayList<>();
    List<Wire.Order> orders = new ArrayList<>();
    for (Battle battle : flight.battles) {
      if (!badge.allowsTrusted() && Workshop.needsTrust(battle.request())) {
        refusal = "this run has trusted robots, which a node runs only with --allow-trusted";
        return;
      }
      Wire.Order order = Wire.Order.of(battle.request(), robotsSent);
      robots.addAll(order.newRobots());
      orders.add(order.withoutRobots());
    }
    // Jobs can overtake each other, so robots go ahead of the battles that name them.
    if (!robots.isEmpty()) {
      deliver(robots);
    }
    ledger.sending(flight);
    grid.send(node, new Batch(grid.memberId(), List.of(), orders))
        .listen(job -> receive(flight, job));
  }

  private Batch.Answer deliver(List<RobotJar> robots) {
    long bytes =
        robots.stream()
            .flatMap(robot -> robot.files().values().stream())
            .mapToLong(file -> file.length)
            .sum();
    byte[] answer =
        grid.send(node, new Batch(grid.memberId(), robots, List.of()))
            .get(GridSettings.SILENCE_MILLIS + bytes / SLOWEST_BYTES_A_MILLI);
    heardAt = System.nanoTime();
    return Parcel.unpack(answer, Batch.Answer.class);
  }

  private void receive(Ledger.Flight flight, IgniteFuture<byte[]> job) {
    try {
      Batch.Answer answer = Parcel.unpack(job.get(), Batch.Answer.class);
      heardAt = System.nanoTime();
      if (!ledger.land(flight, answer)) {
        refusal = "its workers fail. " + answer.failure();
      }
    } catch (IgniteException e) {
      lost = e;
    }
  }
}
