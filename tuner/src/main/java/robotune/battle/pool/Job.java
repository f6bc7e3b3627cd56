package robotune.battle.pool;

import java.util.concurrent.CompletableFuture;
import java.util.function.ObjLongConsumer;
import robotune.battle.BattleRequest;
import robotune.battle.Outcome;

/** A battle that has been asked for, and who is waiting for it. */
record Job(
    BattleRequest request,
    ObjLongConsumer<Wire.Reply> listener,
    CompletableFuture<Outcome> outcome) {
  void settle(Wire.Reply reply, long nanos) {
    listener.accept(reply, nanos);
    outcome.complete(reply.outcome());
  }
}
