package robotune.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static robotune.cluster.Fixtures.duel;
import static robotune.cluster.Fixtures.robot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robotune.battle.BattleRequest;
import robotune.battle.pool.Jdk;
import robotune.battle.pool.Wire;
import robotune.battle.pool.WorkerPool;
import robotune.robot.Bundled;

/** A node's own conduct, which does not rely on the coordinator's manners. */
class WorkshopTest {
  private static final UUID COORDINATOR = UUID.randomUUID();
  private static WorkerPool pool;

  @TempDir Path temp;
  private final List<String> fetched = new ArrayList<>();

  @BeforeAll
  static void start() {
    pool = WorkerPool.start(1, null, Jdk.newest());
  }

  @AfterAll
  static void stop() {
    pool.close();
  }

  @Test
  void eachRobotIsFetchedOnceAStay() throws Exception {
    Workshop workshop = new Workshop("", pool, false);
    fight(workshop, duel(Bundled.bot(), 1));
    fight(workshop, duel(Bundled.bot(), 2));
    assertThat(fetched).hasSize(2).doesNotHaveDuplicates();

    workshop.keepRobotsOf(coordinator -> false);
    fight(workshop, duel(Bundled.bot(), 3));
    assertThat(fetched).hasSize(4);
  }

  @Test
  void aTrustedRobotRunsOnlyIfAllowed() throws Exception {
    Path mark = temp.resolve("mark");
    BattleRequest battle = duel(Fixtures.writerOf(mark, temp).trust(), 1);

    assertThat(fight(new Workshop("", pool, false), battle).failure()).contains("trusted");
    assertThat(mark).doesNotExist();
    assertThat(fight(new Workshop("", pool, true), battle).battles()).hasSize(1);
    assertThat(mark).exists();
  }

  @Test
  void aFaultOnTheNodeIsAnAnswerThatNamesItsCause() throws Exception {
    Batch batch = new Batch(COORDINATOR, List.of(Wire.Order.withoutRobots(duel(Bundled.bot(), 1))));
    Batch.Answer answer =
        new Workshop("pc1", pool, false)
            .fight(
                batch,
                key -> {
                  throw new OutOfMemoryError("no room");
                });

    assertThat(answer.node()).isEqualTo("pc1");
    assertThat(answer.failure()).contains("no room");
  }

  private Batch.Answer fight(Workshop workshop, BattleRequest battle) throws InterruptedException {
    return workshop.fight(
        new Batch(COORDINATOR, List.of(Wire.Order.withoutRobots(battle))),
        key -> {
          fetched.add(key);
          return battle.robots().stream()
              .filter(robot -> robot.key().equals(key))
              .findAny()
              .orElseThrow();
        });
  }
}
