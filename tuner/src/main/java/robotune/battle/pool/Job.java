package robotune.battle.pool;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import robotune.battle.BattleRequest;
import robotune.battle.Outcome;
import robotune.battle.Seeds;

/**
 * A battle that has been asked for. Old robots crash or hang now and then; when an opponent does,
 * the battle is void, and is fought again from a seed that follows from its own.
 */
final class Job {
  private static final int OPPONENT_CHANCES = 8;

  private final BattleRequest request;
  private final ObjLongConsumer<Wire.Reply> listener;
  private final CompletableFuture<Outcome> outcome = new CompletableFuture<>();
  private final List<String> notices = new ArrayList<>();
  private int voided;

  Job(BattleRequest request, ObjLongConsumer<Wire.Reply> listener) {
    this.request = request;
    this.listener = listener;
  }

  BattleRequest request() {
    return request;
  }

  CompletableFuture<Outcome> outcome() {
    return outcome;
  }

  BattleRequest nextAttempt() {
    return voided == 0
        ? request
        : new BattleRequest(
            request.robot(),
            request.values(),
            request.opponents(),
            request.rules(),
            Seeds.derive(request.seed(), voided),
            request.mode());
  }

  /** Settles the outcome, or returns false if the battle needs another attempt. */
  boolean settle(Wire.Reply reply, long nanos, Consumer<String> log) {
    if (reply.isVoid() && ++voided < OPPONENT_CHANCES) {
      notices.addAll(reply.notices());
      return false;
    }
    Wire.Reply whole = reply.refusal() == null ? reply.after(notices) : reply.withoutNotices();
    whole.notices().forEach(log);
    listener.accept(whole, nanos);
    whole.settle(outcome);
    return true;
  }
}
