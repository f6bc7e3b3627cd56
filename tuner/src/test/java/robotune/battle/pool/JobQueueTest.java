package robotune.battle.pool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import robotune.battle.RobotJar;
import robotune.testing.TestRobots;

class JobQueueTest {
  private final JobQueue queue = new JobQueue(2);

  @Test
  void anOpponentStaysWithItsWorkerUntilAnotherHasNothingElseToDo() throws InterruptedException {
    "aaabb".chars().forEach(name -> queue.add(job((char) name)));
    assertThat(take(0, 1, 1, 0, 1)).isEqualTo("abbaa");
  }

  @Test
  void longBattlesGoFirstOnlyAtTheEndAndNoneWaitsForEver() throws InterruptedException {
    queue.fought(job('l'), 5_000_000_000L);
    queue.add(job('a'));
    queue.add(job('l'));
    assertThat(take(0)).isEqualTo("l");
    StringBuilder order = new StringBuilder();
    for (int more = 0; more < 100; more++) {
      queue.add(job('l'));
      order.append(take(0));
    }
    assertThat(order.indexOf("a")).isBetween(1, 50);
  }

  private String take(int... workers) throws InterruptedException {
    StringBuilder names = new StringBuilder();
    for (int worker : workers) {
      names.append(queue.take(worker).request().opponents().get(0).name());
    }
    return names.toString();
  }

  private static Job job(char opponent) {
    RobotJar robot = RobotJar.of("" + opponent, "", Map.of());
    return new Job(
        TestRobots.duel(robot, robot, 1, 1), (reply, nanos) -> {}, new CompletableFuture<>());
  }
}
