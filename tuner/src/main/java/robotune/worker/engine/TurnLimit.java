package robotune.worker.engine;

import java.lang.management.ManagementFactory;
import net.sf.robocode.battle.peer.RobotPeer;
import net.sf.robocode.host.CpuManager;
import net.sf.robocode.peer.ExecCommands;

/**
 * Robocode's time limit, for the tuned robot in a timed battle: a turn that overruns it is held
 * back while the battle goes on. It counts processor time, so a busy machine skips no more turns.
 */
public final class TurnLimit {
  /** Runs Robocode's five-second calibration in a fraction of the time. */
  private static final int HURRY = 20;

  private static final int FIRST_TURN_ALLOWANCE = 10;

  /** What the patched {@link CpuManager} lets us call. */
  public interface Calibration {
    void setCpuConstant();
  }

  private static boolean enforced;
  private static long limitNanos;
  private static long turnStart;
  private static int skippedTurns;

  private TurnLimit() {}

  static void enforce(boolean timed) {
    enforced = timed;
    skippedTurns = 0;
    if (timed && limitNanos == 0) {
      CpuManager calibration = new CpuManager(null);
      ((Calibration) calibration).setCpuConstant();
      limitNanos = calibration.getCpuConstant() / HURRY;
    }
  }

  static int skippedTurns() {
    return skippedTurns;
  }

  public static long hurriedMillis() {
    return System.nanoTime() / (1_000_000 / HURRY);
  }

  public static void turnBegins(RobotPeer peer) {
    if (enforced && peer.getRobotIndex() == 0) {
      turnStart = processorTime();
    }
  }

  public static void turnTaken(RobotPeer peer, ExecCommands commands) {
    if (enforced && peer.getRobotIndex() == 0) {
      skipOverrun(peer);
    }
  }

  private static void skipOverrun(RobotPeer peer) {
    int time = Match.current().time();
    // Robocode is patient until a robot's first action.
    long overrun =
        time == 0
            ? 0
            : (processorTime() - turnStart) / limitNanos
                - (time == 1 ? FIRST_TURN_ALLOWANCE - 1 : 0);
    for (; overrun > 0 && Seat.of(peer).isFighting(); overrun--) {
      skippedTurns++;
      ((Seat.Turns) (Object) peer).waitForNextTurn();
    }
  }

  private static long processorTime() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }
}
