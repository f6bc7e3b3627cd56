package robotune.cluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import robotune.battle.BattleRequest;
import robotune.battle.Outcome;
import robotune.battle.RobotJar;
import robotune.battle.pool.WorkerPool;

/** A node's side of the work: keeps each coordinator's robots, and hands batches to the pool. */
final class Workshop {
  private static volatile @Nullable Workshop current;

  /** What is kept for a coordinator, and how many of its batches are here. */
  private record Guest(Map<String, RobotJar> robots, AtomicInteger batches) {}

  private final WorkerPool pool;
  private final boolean allowTrusted;
  private final Map<UUID, Guest> guests = new ConcurrentHashMap<>();

  Workshop(WorkerPool pool, boolean allowTrusted) {
    this.pool = pool;
    this.allowTrusted = allowTrusted;
  }

  /** Jobs arrive by deserialisation, so this is how they find it. */
  static Workshop ofThisProcess() {
    return requireNonNull(current);
  }

  static void install(Workshop workshop) {
    current = workshop;
  }

  void keepRobotsOf(Predicate<UUID> coordinators) {
    guests.keySet().removeIf(coordinators.negate());
  }

  Batch.Answer fight(Batch batch) throws InterruptedException {
    long began = System.nanoTime();
    Guest guest =
        guests.computeIfAbsent(
            batch.coordinator(),
            unused -> new Guest(new ConcurrentHashMap<>(), new AtomicInteger()));
    Map<String, RobotJar> known = guest.robots;
    batch.robots().forEach(robot -> known.put(robot.key(), robot));
    List<BattleRequest> requests = batch.orders().stream().map(o -> o.request(known)).toList();
    if (!allowTrusted && requests.stream().anyMatch(Workshop::needsTrust)) {
      return Batch.Answer.failing(List.of(), "it does not run trusted robots");
    }
    Batch.Fought[] fought = new Batch.Fought[requests.size()];
    List<CompletableFuture<Outcome>> battles = new ArrayList<>();
    for (BattleRequest request : requests) {
      int index = battles.size();
      battles.add(
          pool.submit(request, (reply, nanos) -> fought[index] = new Batch.Fought(reply, nanos)));
    }
    guest.batches.incrementAndGet();
    try {
      awaitLast(battles);
      for (int i = 0; i < fought.length; i++) {
        // A refused robot fails its battle too, but that is a reply like any other.
        String failure = failure(battles.get(i));
        if (fought[i] == null) {
          return Batch.Answer.failing(Arrays.asList(fought).subList(0, i), failure);
        }
      }
      return new Batch.Answer(
          Arrays.asList(fought), null, System.nanoTime() - began, guest.batches.get() > 1);
    } finally {
      guest.batches.decrementAndGet();
      // Ignite interrupts the jobs of a coordinator that has gone.
      battles.forEach(battle -> battle.cancel(false));
    }
  }

  static boolean needsTrust(BattleRequest request) {
    return request.robots().stream().anyMatch(RobotJar::trusted);
  }

  /** Spares this thread a waking for each battle. */
  private static void awaitLast(List<CompletableFuture<Outcome>> battles)
      throws InterruptedException {
    if (!battles.isEmpty()) {
      failure(battles.get(battles.size() - 1));
    }
  }

  private static @Nullable String failure(CompletableFuture<Outcome> battle)
      throws InterruptedException {
    try {
      battle.get();
      return null;
    } catch (ExecutionException e) {
      return requireNonNull(e.getCause()).getMessage();
    }
  }
}
