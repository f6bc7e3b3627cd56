package robotune.cluster;

import java.util.concurrent.CompletableFuture;
import robotune.battle.BattleRequest;
import robotune.battle.Outcome;

/**
 * A battle that waits for a node, or is on one.
 *
 * @param failedBefore whether a node's workers have already died of it
 */
record PendingBattle(
    BattleRequest request, CompletableFuture<Outcome> outcome, boolean failedBefore) {}
