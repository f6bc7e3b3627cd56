package robotune.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import robotune.battle.BattleRequest;
import robotune.battle.RobotJar;

class BatcherTest {
  private static final RobotJar ROBOT = RobotJar.of("a.B", "", Map.of());
  private static final long MILLI = 1_000_000;

  @Property(tries = 50, seed = "1")
  void everyWantedBattleIsPackedOnceInOrder(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 64) int workers) throws Exception {
    Random random = new Random(seed);
    Backlog backlog = new Backlog();
    Batcher batcher = new Batcher(backlog);
    List<PendingBattle> asked = ask(backlog, 300);
    asked.stream()
        .filter(any -> random.nextInt(5) == 0)
        .forEach(battle -> battle.outcome().cancel(false));

    List<PendingBattle> packed = new ArrayList<>();
    while (backlog.size() > 0) {
      List<PendingBattle> batch = batcher.next(workers, 0);
      batcher.learn(asked.get(0).request(), "a", random.nextInt(50) * MILLI);
      if (random.nextInt(4) == 0) {
        backlog.putBack(batch);
      } else {
        packed.addAll(batch);
      }
    }

    assertThat(packed)
        .isEqualTo(asked.stream().filter(battle -> !battle.outcome().isDone()).toList());
  }

  @Example
  void aBatchFitsTheSlowestNodeAndLeavesWorkForEveryWorker() throws Exception {
    Backlog backlog = new Backlog();
    Batcher batcher = new Batcher(backlog);
    BattleRequest battle = ask(backlog, 1000).get(0).request();

    assertThat(batcher.next(2, 0)).as("of unknown length").hasSize(1);
    batcher.learn(battle, "fast", MILLI);
    assertThat(batcher.next(2, 0)).hasSize(100);
    batcher.learn(battle, "slow", 5 * MILLI);
    assertThat(batcher.next(2, 0)).hasSize(20);
    assertThat(batcher.next(1000, 0)).hasSize(1);
  }

  private static List<PendingBattle> ask(Backlog backlog, int count) {
    List<PendingBattle> battles =
        Fixtures.duels(ROBOT, count).stream()
            .map(request -> new PendingBattle(request, new CompletableFuture<>(), false))
            .toList();
    battles.forEach(backlog::add);
    return battles;
  }
}
