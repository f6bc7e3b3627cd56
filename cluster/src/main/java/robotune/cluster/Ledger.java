package robotune.cluster;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import robotune.battle.BattleException;

/**
 * The battles that one node holds. Each is settled by the node's answer or goes back to the
 * backlog, never both.
 */
final class Ledger {
  private static final int WAIT_MILLIS = 200;
  private static final int IDLE_REPORTS_BELIEVED = 5;

  /** A batch on its way. */
  static final class Flight {
    final List<Battle> battles = new ArrayList<>();
    private double load;
    private long sentAt;
  }

  private final Backlog backlog;
  private final Badge node;
  private final Pace pace = new Pace();
  private final List<Flight> flights = new ArrayList<>();
  private double load;
  private int held;
  private int idleReports;

  Ledger(Backlog backlog, Badge node) {
    this.backlog = backlog;
    this.node = node;
  }

  /** Takes the node's next batch from the backlog, or gives up after a moment. */
  @Nullable Flight next() throws InterruptedException {
    Battle first = awaitRoom() ? backlog.take(WAIT_MILLIS) : null;
    return first == null ? null : fill(first);
  }

  /** Marks the moment from which the trip is timed. */
  synchronized void sending(Flight flight) {
    flight.sentAt = System.nanoTime();
  }

  /** Settles the battles, unless they have been recalled. False if the node proved unfit. */
  synchronized boolean land(Flight flight, Batch.Answer answer) {
    if (!flights.remove(flight)) {
      return true;
    }
    held -= flight.battles.size();
    load = flights.isEmpty() ? 0 : load - flight.load;
    idleReports = 0;
    notifyAll();
    int done = answer.battles().size();
    backlog.count(node.name(), done);
    for (int i = 0; i < done; i++) {
      Batch.Fought fought = answer.battles().get(i);
      pace.fought(flight.battles.get(i).request(), fought.nanos());
      fought.reply().notices().forEach(backlog::notice);
      fought.reply().settle(flight.battles.get(i).outcome());
    }
    if (done == flight.battles.size()) {
      pace.travelled(System.nanoTime() - flight.sentAt - answer.nanos());
      return true;
    }
    backlog.putBack(flight.battles.subList(done + 1, flight.battles.size()));
    return failed(flight.battles.get(done), answer.failure());
  }

  /** A node that keeps saying that it has nothing to do has lost its batches, or their answers. */
  synchronized void reported(boolean busy) {
    idleReports = busy || flights.isEmpty() ? 0 : idleReports + 1;
    if (idleReports == IDLE_REPORTS_BELIEVED) {
      recall();
    }
  }

  /** Gives all that the node holds back to the backlog. */
  synchronized void recall() {
    backlog.putBack(flights.stream().flatMap(flight -> flight.battles.stream()).toList());
    flights.clear();
    load = 0;
    held = 0;
    idleReports = 0;
  }

  /** The machine is blamed first; the battle only if it fails twice, or has nowhere else to go. */
  private boolean failed(Battle battle, @Nullable String cause) {
    if (battle.failedBefore() || backlog.workers() <= node.workers()) {
      battle
          .outcome()
          .completeExceptionally(new BattleException("On " + node.name() + ": " + cause, false));
      return true;
    }
    backlog.putBack(List.of(new Battle(battle.request(), battle.outcome(), true)));
    return false;
  }

  private synchronized boolean awaitRoom() throws InterruptedException {
    if (isFull()) {
      pause(WAIT_MILLIS);
    }
    return !isFull();
  }

  private boolean isFull() {
    return load >= node.workers() || flights.size() >= NodeLink.maxBatches(node.workers());
  }

  private synchronized @Nullable Flight fill(Battle first) throws InterruptedException {
    double millis = pace.millis(first.request());
    if (held >= node.workers()
        && millis > pace.leadMillis()
        && backlog.size() < backlog.workers()) {
      // One of the last long battles should go to whichever worker is free first.
      backlog.putBack(List.of(first));
      pause((long) pace.leadMillis());
      return null;
    }
    Flight flight = new Flight();
    flight.battles.add(first);
    // Half of a fair share, so that batches shrink as the backlog does and all nodes end together.
    long share = (long) backlog.size() * node.workers() / (2L * Math.max(1, backlog.workers()));
    double enough = Pace.LONGEST_BATCH_MILLIS * node.workers();
    double least = Pace.SHORTEST_BATCH_MILLIS * node.workers();
    while (isShort(first) && millis < (flight.battles.size() < share ? enough : least)) {
      Battle next = backlog.take(0);
      if (next == null) {
        break;
      }
      if (!isShort(next)) {
        backlog.putBack(List.of(next));
        break;
      }
      flight.battles.add(next);
      millis += pace.millis(next.request());
    }
    flight.load = pace.load(millis, Math.min(flight.battles.size(), node.workers()));
    flights.add(flight);
    load += flight.load;
    held += flight.battles.size();
    return flight;
  }

  private boolean isShort(Battle battle) {
    return pace.millis(battle.request()) < Pace.LONGEST_BATCH_MILLIS / 2;
  }

  /** Ends early when an answer lands. */
  @SuppressWarnings("WaitNotInLoop") // The link's loop asks again.
  private void pause(long millis) throws InterruptedException {
    wait(millis);
  }
}
