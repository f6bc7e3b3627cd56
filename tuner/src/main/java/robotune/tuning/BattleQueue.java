package robotune.tuning;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import robotune.battle.BattleRequest;
import robotune.battle.BattleRunner;
import robotune.battle.Outcome;

/**
 * Keeps the workers supplied while results are handled in the order asked for. Battles are planned
 * on a thread of their own, which may wait for input without holding up the answers.
 */
final class BattleQueue {
  private static final int AHEAD_PER_WORKER = 32;

  /** A cluster's workers may join later than this queue is made, and be far away. */
  private static final int LEAST_AHEAD = 8192;

  private final BattleRunner runner;
  private final BlockingQueue<Runnable> steps;
  private boolean ended;

  private BattleQueue(BattleRunner runner) {
    this.runner = runner;
    steps = new ArrayBlockingQueue<>(Math.max(LEAST_AHEAD, AHEAD_PER_WORKER * runner.capacity()));
  }

  /** Runs every step that the plan queues on this thread, then throws what the plan threw. */
  static void run(BattleRunner runner, Consumer<BattleQueue> plan) throws InterruptedException {
    BattleQueue queue = new BattleQueue(runner);
    FutureTask<?> planned = new FutureTask<>(() -> queue.plan(plan), true);
    Thread planner = new Thread(planned, "battle-planner");
    planner.setDaemon(true);
    planner.start();
    try {
      while (!queue.ended) {
        queue.steps.take().run();
      }
      planned.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } finally {
      planner.interrupt();
    }
  }

  void fight(BattleRequest request, Consumer<Outcome> handler) {
    CompletableFuture<Outcome> battle = runner.submit(request);
    then(() -> handler.accept(BattleRunner.await(battle)));
  }

  void then(Runnable step) {
    try {
      steps.put(step);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("Nobody waits for these battles");
    }
  }

  private void plan(Consumer<BattleQueue> plan) {
    try {
      plan.accept(this);
    } finally {
      then(() -> ended = true);
    }
  }
}
