package robotune.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.BeforeTry;
import robotune.battle.BattleRequest;
import robotune.battle.BattleRunner;
import robotune.battle.Crash;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Rules;
import robotune.battle.pool.Wire;

/** The bookkeeping of who holds which battle, with made-up answers. */
class LedgerTest {
  private static final RobotJar ROBOT = RobotJar.of("a.B", "", Map.of());

  private Backlog backlog;

  private record Sent(Ledger node, Ledger.Flight flight) {}

  @BeforeTry
  void startAfresh() {
    backlog = new Backlog();
  }

  @Property(tries = 25, seed = "1")
  void everyBattleGetsItsOwnAnswerAndIsCountedOnce(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    List<Ledger> nodes = List.of(node("a", 64), node("b", 64));
    List<Battle> battles = ask(60);
    List<Sent> onTheirWay = new ArrayList<>();
    while (backlog.size() > 0 || !onTheirWay.isEmpty()) {
      Ledger node = nodes.get(random.nextInt(2));
      int event = random.nextInt(10);
      if (event == 0) {
        // Its answers still arrive, late.
        node.recall();
      } else if (event < 5 && backlog.size() > 0) {
        onTheirWay.add(new Sent(node, next(node)));
      } else if (!onTheirWay.isEmpty()) {
        Sent sent = onTheirWay.remove(random.nextInt(onTheirWay.size()));
        answer(sent.node, sent.flight, 1 + random.nextInt(40));
      }
    }
    assertThat(battles)
        .allSatisfy(battle -> assertThat(battle.outcome()).isCompletedWithValue(outcome(battle)));
    assertThat(backlog.battlesByNode().values().stream().mapToLong(n -> n).sum()).isEqualTo(60);
  }

  @Example
  void aFasterNodeIsSentMoreAtOnce() throws Exception {
    Ledger fast = node("fast", 1);
    Ledger slow = node("slow", 1);
    ask(1000);
    answer(fast, next(fast), 1);
    answer(slow, next(slow), 5);
    assertThat(next(fast).battles).hasSize(200);
    assertThat(next(slow).battles).hasSize(40);
  }

  @Example
  void theLastLongBattleWaitsForAFreeWorker() throws Exception {
    Ledger busy = node("busy", 1);
    Ledger free = node("free", 1);
    ask(2);
    next(busy);
    assertThat(busy.next()).isNull();
    assertThat(next(free).battles).hasSize(1);
  }

  @Example
  void workersThatDieCostTheNodeFirstAndTheBattleSecond() throws Exception {
    Ledger first = node("first", 1);
    Ledger second = node("second", 1);
    Battle battle = ask(1).get(0);
    Batch.Answer died = Batch.Answer.failing(List.of(), "out of memory");

    assertThat(first.land(next(first), died)).isFalse();
    assertThat(battle.outcome()).isNotDone();
    assertThat(second.land(next(second), died)).isTrue();
    assertThatThrownBy(() -> BattleRunner.await(battle.outcome()))
        .hasMessage("On second: out of memory");
  }

  @Example
  void aBatchIsTakenBackFromAnIdleNodeButNotFromABusyOne() throws Exception {
    Ledger node = node("a", 1);
    ask(1);
    next(node);
    LongStream.range(0, 100).forEach(report -> node.reported(true));
    assertThat(backlog.size()).isZero();
    LongStream.range(0, 5).forEach(report -> node.reported(false));
    assertThat(backlog.size()).isOne();
  }

  private Ledger node(String name, int workers) {
    backlog.addWorkers(workers);
    return new Ledger(backlog, new Badge(name, 0, "", "", workers, "", false));
  }

  private List<Battle> ask(int count) {
    Rules rules = Rules.DUEL.withRounds(1);
    List<Battle> battles =
        LongStream.range(0, count)
            .mapToObj(
                seed -> new BattleRequest(ROBOT, RobotValues.NONE, List.of(ROBOT), rules, seed))
            .map(request -> new Battle(request, new CompletableFuture<>(), false))
            .toList();
    battles.forEach(backlog::add);
    return battles;
  }

  private static Ledger.Flight next(Ledger node) throws InterruptedException {
    Ledger.Flight flight = node.next();
    node.sending(flight);
    return flight;
  }

  private static void answer(Ledger node, Ledger.Flight flight, long millis) {
    List<Batch.Fought> fought =
        flight.battles.stream()
            .map(battle -> new Batch.Fought(Wire.Reply.of(outcome(battle)), millis * 1_000_000))
            .toList();
    node.land(flight, new Batch.Answer(fought, null, 0, false));
  }

  private static Crash outcome(Battle battle) {
    return new Crash("seed " + battle.request().seed(), "");
  }
}
