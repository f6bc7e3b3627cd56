package robotune.testing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.Outcome;

/**
 * Answers each battle from a function, at the moment that it is waited for, and counts those
 * rounds.
 */
public class InstantRunner implements BattleRunner {
  private final Function<BattleRequest, Outcome> referee;
  public long rounds;

  public InstantRunner(Function<BattleRequest, Outcome> referee) {
    this.referee = referee;
  }

  @Override
  public CompletableFuture<Outcome> submit(BattleRequest request) {
    return new CompletableFuture<>() {
      @Override
      public Outcome get(long timeout, TimeUnit unit) {
        return join();
      }

      @Override
      public Outcome join() {
        Outcome outcome = fight(request);
        rounds += outcome instanceof BattleResult ? request.rules().rounds() : 0;
        return outcome;
      }
    };
  }

  protected Outcome fight(BattleRequest request) {
    return referee.apply(request);
  }

  @Override
  public int capacity() {
    throw new AssertionError("A run must not depend on the number of workers");
  }

  @Override
  public String description() {
    return "made up";
  }

  @Override
  public void close() {}
}
