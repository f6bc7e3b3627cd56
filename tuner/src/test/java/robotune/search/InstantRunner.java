package robotune.search;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import robotune.battle.BattleRequest;
import robotune.battle.BattleRunner;
import robotune.battle.Outcome;

/** Answers each battle at once from a function, and counts the rounds asked for. */
class InstantRunner implements BattleRunner {
  private final Function<BattleRequest, Outcome> referee;
  long rounds;

  InstantRunner(Function<BattleRequest, Outcome> referee) {
    this.referee = referee;
  }

  @Override
  public CompletableFuture<Outcome> submit(BattleRequest request) {
    rounds += request.rules().rounds();
    return CompletableFuture.completedFuture(referee.apply(request));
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
