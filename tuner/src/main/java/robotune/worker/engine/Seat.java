package robotune.worker.engine;

import java.io.Closeable;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.sf.robocode.battle.peer.RobotPeer;
import net.sf.robocode.host.IHostedThread;
import net.sf.robocode.host.RobotStatics;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Score;
import robotune.worker.RobotFault;

/** One robot's place in the battle in progress. */
public final class Seat {
  /** For a robot's thread, and those that it starts, on the stock engine. */
  private static final ThreadLocal<Seat> OF_THREAD = new InheritableThreadLocal<>();

  /** Attempts to act, once its round is over, after which a robot is taken never to stop. */
  private static final int MAX_LINGERING = 1000;

  /** Exceptions from event handlers in one battle, beyond which a harmless robot is broken. */
  private static final int MAX_HANDLER_ERRORS = 100;

  /** What the patched {@link RobotPeer} lets us call. */
  public interface Turns {
    void waitForNextTurn();
  }

  private final Match match = Match.current();
  private final int index;
  private final Entrant entrant;
  private final RobotValues values;
  private final BattleRandom random = new BattleRandom();
  private final List<Closeable> streams = new ArrayList<>();
  private @Nullable RobotPeer peer;
  private @Nullable IHostedThread proxy;
  private @Nullable String handlerError;
  private int handlerErrors;
  private int lingering;
  private int identities;
  private int newFiles;
  private volatile boolean over;

  Seat(int index, Entrant entrant, RobotValues values) {
    this.index = index;
    this.entrant = entrant;
    this.values = values;
  }

  /** The seat of the robot whose code is calling. */
  public static Seat current() {
    return Objects.requireNonNull(
        Thread.currentThread() == Match.current().thread() ? Match.running() : OF_THREAD.get());
  }

  static Seat of(RobotPeer peer) {
    return Match.seat(peer.getRobotIndex());
  }

  static Seat of(RobotStatics statics) {
    return Match.seat(statics.getRobotIndex());
  }

  /** The robot's own generator, seeded each round. */
  public Random random() {
    return random;
  }

  public RobotValues values() {
    return values;
  }

  public RobotJar robot() {
    return entrant.code().robot();
  }

  public Path dataFolder() {
    return entrant.dataFolder();
  }

  /** A hash code for an object that would otherwise get a different one in every battle. */
  public int nextIdentity() {
    return ++identities * 0x9E3779B9;
  }

  /**
   * Voids the battle and refuses the robot; the deed completes a sentence that starts with its
   * name.
   */
  public void refuse(String deed) {
    fail(RobotFault.Kind.REFUSED, deed, "");
  }

  public ClassLoader loader() {
    return entrant.loader();
  }

  /** A thread that the robot started may still be running. */
  public boolean isOver() {
    return over;
  }

  /** How many files the robot has created in this battle, with the one that it is creating. */
  public synchronized int countNewFile() {
    return ++newFiles;
  }

  synchronized void closeAfterBattle(Closeable stream) {
    streams.add(stream);
    if (over) {
      IOUtils.closeQuietly(stream);
    }
  }

  public IHostedThread proxy() {
    return Objects.requireNonNull(proxy);
  }

  int index() {
    return index;
  }

  RobotPeer peer() {
    return Objects.requireNonNull(peer);
  }

  void occupy(RobotPeer newPeer, IHostedThread newProxy) {
    peer = newPeer;
    proxy = newProxy;
  }

  void claimThread() {
    if (OF_THREAD.get() != null) {
      // A robot's peer is a Runnable, which a thread of the robot could run a second time.
      throw new IllegalStateException("Only the engine starts a robot");
    }
    OF_THREAD.set(this);
  }

  void startRound(long seed) {
    random.setSeed(seed);
    lingering = 0;
  }

  boolean lingersTooLong() {
    return ++lingering > MAX_LINGERING;
  }

  /** Whether a fault now would change the round's score. */
  boolean isFighting() {
    return !match.isDecided() && (peer == null || peer.isAlive());
  }

  void threw(Throwable problem) {
    if (problem instanceof OutOfMemoryError) {
      MemoryReserve.spend();
    }
    if (isFighting()) {
      Throwable cause =
          problem instanceof ExceptionInInitializerError && problem.getCause() != null
              ? problem.getCause()
              : problem;
      fail(
          RobotFault.Kind.CRASHED,
          "threw " + cause.toString().lines().findFirst().orElse(""),
          trace(cause));
    }
  }

  void handlerThrew(Throwable problem) {
    if (isFighting() && handlerErrors++ == 0) {
      // Now, since the text may come from the robot's code, which must run in its own turn.
      handlerError = RobotFault.ownFrames(trace(problem));
    }
  }

  @Nullable String handlerError() {
    return handlerError;
  }

  /**
   * Robocode lets a robot go on after an event handler throws; one that cannot fight so is broken.
   */
  void requireWorkingHandlers(Score score) {
    if (handlerError != null && handlerErrors > MAX_HANDLER_ERRORS && score.bulletDamage() == 0) {
      throw new RobotFault(
          index,
          RobotFault.Kind.CRASHED,
          "keeps throwing " + handlerError.lines().findFirst().orElse(""),
          handlerError);
    }
  }

  void fail(RobotFault.Kind kind, String deed, String trace) {
    match.fail(new RobotFault(index, kind, deed, trace));
  }

  synchronized void leave() {
    over = true;
    streams.forEach(IOUtils::closeQuietly);
    entrant.release();
  }

  private static String trace(Throwable problem) {
    StringWriter text = new StringWriter();
    problem.printStackTrace(new PrintWriter(text));
    return text.toString();
  }
}
