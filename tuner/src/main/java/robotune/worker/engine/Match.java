package robotune.worker.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.sf.robocode.battle.Battle;
import net.sf.robocode.battle.peer.BulletPeer;
import org.jspecify.annotations.Nullable;
import robocode.BattleResults;
import robocode.control.RandomFactory;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.Recording;
import robotune.battle.RobotValues;
import robotune.battle.Rules;
import robotune.battle.Score;
import robotune.battle.Seeds;
import robotune.worker.robot.LoopGuard;
import robotune.worker.shared.LoadedEngine;
import robotune.worker.shared.RobotFault;

/** The battle in progress. It is static because patched Robocode methods must find it. */
final class Match {
  private static final BattleRandom RANDOM = new BattleRandom();
  private static final Seat[] NO_SEATS = {};

  private static @Nullable Match current;
  private static Seat[] seats = NO_SEATS;
  private static @Nullable Seat running;
  private static long progress;

  private final BattleRequest request;
  private final Battle battle;
  private final Scheduler scheduler;
  private final Thread thread = Thread.currentThread();
  private final @Nullable Recorder recorder;
  private final @Nullable RobotConsoles console;
  private @Nullable RuntimeException failure;
  private boolean decided;
  private boolean deciding;
  private int rounds;
  private int turns;

  static {
    RandomFactory.setRandom(RANDOM);
  }

  private Match(BattleRequest request, Battle battle, Scheduler scheduler) {
    this.request = request;
    this.battle = battle;
    this.scheduler = scheduler;
    recorder = request.mode() == BattleRequest.Mode.RECORDED ? new Recorder() : null;
    console = recorder == null ? null : new RobotConsoles(request);
  }

  static Match begin(
      BattleRequest request, List<LoadedRobot> loaded, Battle battle, Scheduler scheduler) {
    Match match = new Match(request, battle, scheduler);
    current = match;
    seats =
        IntStream.range(0, loaded.size())
            .mapToObj(
                index ->
                    new Seat(
                        index, loaded.get(index), index == 0 ? request.values() : RobotValues.NONE))
            .toArray(Seat[]::new);
    // Robocode draws the open parts of initial positions before the first round.
    RANDOM.setSeed(request.seed());
    TurnLimit.enforce(request.mode() == BattleRequest.Mode.TIMED);
    if (request.mode() == BattleRequest.Mode.TIMED) {
      loaded.get(0).loader().linkAll();
    }
    LoopGuard.startBattle(request.values().loopLimit());
    return match;
  }

  static Match current() {
    return Objects.requireNonNull(current);
  }

  static Seat seat(int index) {
    return seats[index];
  }

  static BattleRandom random() {
    return RANDOM;
  }

  static @Nullable Seat running() {
    return running;
  }

  static void setRunning(@Nullable Seat seat) {
    running = seat;
  }

  static void advance() {
    progress++;
  }

  static long progress() {
    return progress;
  }

  static LoadedEngine.@Nullable Turn turn() {
    Match match = current;
    Seat seat = running;
    return match == null || seat == null
        ? null
        : new LoadedEngine.Turn(seat.index(), match.scheduler.thread(seat));
  }

  Rules rules() {
    return request.rules();
  }

  Scheduler scheduler() {
    return scheduler;
  }

  Thread thread() {
    return thread;
  }

  int time() {
    return battle.getTime();
  }

  /** Whether the round's scores are fixed, and only victory turns remain. */
  boolean isDecided() {
    return decided;
  }

  /**
   * Robocode is about to name the winner. With a sentry alive, that is a turn after the last death.
   */
  void decide() {
    deciding = !decided;
    decided = true;
  }

  /** Counted from 0. */
  int round() {
    return rounds - 1;
  }

  /** Adds to a robot's console, if the battle is recorded. */
  void show(Seat seat, Recording.Message.Kind kind, Supplier<String> text) {
    if (console != null) {
      console.add(seat, round(), time(), kind, text);
    }
  }

  /** Seeding each round gives two genomes the same start positions all through a battle. */
  void startRound() {
    RANDOM.setSeed(Seeds.derive(request.seed(), rounds));
    for (Seat seat : seats) {
      seat.startRound(Seeds.derive(request.seed(), rounds, seat.index()));
    }
    rounds++;
    decided = false;
    if (recorder != null) {
      recorder.startRound();
    }
  }

  void endTurn(List<BulletPeer> bullets) {
    progress++;
    running = null;
    if (failure != null) {
      throw failure;
    }
    LoopGuard.endTurn();
    if (time() == 1) {
      Arrays.stream(seats).forEach(Seat::keepRobotObject);
    }
    if (deciding) {
      Arrays.stream(seats).forEach(Seat::roundDecided);
    }
    if (!decided || deciding) {
      turns += seats[0].peer().isAlive() ? 1 : 0;
      if (recorder != null) {
        recorder.record(seats, bullets, time(), deciding);
      }
    }
    deciding = false;
  }

  /** Ends the battle after this turn. The first cause is the one reported. */
  void fail(RuntimeException cause) {
    if (failure == null) {
      failure = cause;
    }
  }

  BattleResult result(BattleResults[] results) {
    if (failure != null) {
      throw failure;
    }
    if (rounds != request.rules().rounds() || results.length != seats.length) {
      throw new IllegalStateException("The battle ended early, in round " + rounds);
    }
    List<Score> scores =
        Arrays.stream(seats).map(seat -> seat.score(results[seat.index()])).toList();
    return new BattleResult(
        rounds,
        scores.get(0),
        scores.subList(1, scores.size()),
        turns,
        TurnLimit.skippedTurns(),
        LoopGuard.busiestTurn(),
        recorder == null || console == null ? null : recorder.recording(console.messages()));
  }

  /**
   * Throws the fault of the robot that holds the memory, which need not be the one that ran out.
   */
  void blameForFullHeap() {
    if (MemoryReserve.isHeapCrowded()) {
      for (Seat seat : seats) {
        seat.leave();
        if (!MemoryReserve.isHeapCrowded()) {
          throw failure instanceof RobotFault fault && fault.robot() == seat.index()
              ? fault
              : new RobotFault(seat.index(), RobotFault.Kind.HUNG, MemoryReserve.FILLED, "");
        }
      }
    }
  }

  void end() {
    if (console != null) {
      console.close();
    }
    running = null;
    for (Seat seat : seats) {
      seat.leave();
    }
    seats = NO_SEATS;
    current = null;
  }
}
