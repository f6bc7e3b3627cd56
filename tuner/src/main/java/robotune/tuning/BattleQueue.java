package robotune.tuning;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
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
  private static final Runnable END = () -> {};

  private final BattleRunner runner;
  private final BlockingQueue<Runnable> steps;

  private BattleQueue(BattleRunner runner) {
    this.runner = runner;
    steps = new ArrayBlockingQueue<>(AHEAD_PER_WORKER * runner.capacity());
  }

  /** Runs every step that the plan queues on this thread, then throws what the plan threw. */
  static void run(BattleRunner runner, Consumer<BattleQueue> plan) throws InterruptedException {
    BattleQueue queue = new BattleQueue(runner);
    CompletableFuture<Boolean> planned = new CompletableFuture<>();
    Thread planner = new Thread(() -> queue.plan(plan, planned), "battle-planner");
    planner.setDaemon(true);
    planner.start();
    try {
      for (Runnable step = queue.steps.take(); !step.equals(END); step = queue.steps.take()) {
        step.run();
      }
      planned.join();
    } catch (java.util.concurrent.CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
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
      throw new java.util.concurrent.CancellationException("Nobody waits for these battles");
    }
  }

  private void plan(Consumer<BattleQueue> plan, CompletableFuture<Boolean> planned) {
    planned.completeAsync(
        () -> {
          plan.accept(this);
          return true;
        },
        Runnable::run);
    try {
      steps.put(END);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
