package robotune.worker;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import robotune.battle.pool.Wire;

/**
 * Sends the worker's heartbeat, and ends a battle that has stopped advancing. It counts its own
 * ticks and processor time, never the clock, so neither load nor a suspended machine is a hang.
 */
final class Watchdog {
  private static final int TICK_MILLIS = 250;

  /** Real Robocode gives up on a robot after a second or two. */
  private static final Duration BUSY_LIMIT = Duration.ofSeconds(3);

  private static final int BLOCKED_TICKS = 40;
  private static final int ENGINE_TICKS = 480;

  private final Referee referee;
  private final Runnable heartbeat;
  private final Consumer<Wire.Reply> verdict;
  private long progress;
  private int stalledTicks;
  private long processorTimeAtStall;

  Watchdog(Referee referee, Runnable heartbeat, Consumer<Wire.Reply> verdict) {
    this.referee = referee;
    this.heartbeat = heartbeat;
    this.verdict = verdict;
  }

  Void watch() throws InterruptedException {
    while (true) {
      Thread.sleep(TICK_MILLIS);
      heartbeat.run();
      Referee.Bout bout = referee.bout();
      long now = bout == null ? -1 : bout.fighter().progress();
      stalledTicks = bout != null && now == progress ? stalledTicks + 1 : 0;
      progress = now;
      if (bout != null && stalledTicks > 0) {
        examine(bout);
      }
    }
  }

  private void examine(Referee.Bout bout) {
    if (stalledTicks > ENGINE_TICKS) {
      throw new IllegalStateException("The battle stopped advancing");
    }
    Fighter.Turn turn = bout.fighter().turn();
    if (turn == null) {
      return;
    }
    Thread thread = turn.thread();
    long processorTime = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
    if (stalledTicks == 1) {
      processorTimeAtStall = processorTime;
    }
    if (processorTime - processorTimeAtStall > BUSY_LIMIT.toNanos()
        || (stalledTicks > BLOCKED_TICKS && thread.getState() != Thread.State.RUNNABLE)) {
      String trace =
          Arrays.stream(thread.getStackTrace())
              .map(frame -> "\tat " + frame + "\n")
              .collect(Collectors.joining());
      RobotFault hang =
          new RobotFault(
              turn.robot(), RobotFault.Kind.CRASHED, "hung: it did not finish a turn", trace);
      verdict.accept(Referee.blame(bout.request(), hang).with(List.of(), true));
    }
  }
}
