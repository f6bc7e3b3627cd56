package robotune.worker;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.Engine;
import robotune.battle.NoContest;
import robotune.battle.Outcome;
import robotune.battle.RobotJar;
import robotune.battle.pool.Wire;
import robotune.io.ShellWords;
import robotune.worker.patch.EngineLoader;

/** Picks the engine for each battle, and decides what a robot's fault means. */
final class Referee {
  private final Engine preferred;
  private final Path home;
  private final Map<Engine, Fighter> fighters = new EnumMap<>(Engine.class);
  private final Set<RobotJar> needThreads = new HashSet<>();
  private volatile @Nullable Bout bout;
  private boolean fresh = true;

  /** A battle in progress. */
  record Bout(BattleRequest request, Fighter fighter) {}

  Referee(Engine preferred, Path home) {
    this.preferred = preferred;
    this.home = home;
  }

  /** Loads the engine while the tuner is still reading its files. */
  void warmUp() {
    fighter(preferred);
  }

  @Nullable Bout bout() {
    return bout;
  }

  Wire.Reply judge(BattleRequest request) {
    List<String> notices = new ArrayList<>();
    Outcome outcome = decide(request, notices);
    if (outcome instanceof BattleResult timed && timed.skippedTurns() > 0) {
      // Loading and compiling may have been the cause, and the first battle has seen to both.
      outcome = decide(request, notices);
    }
    bout = null;
    fresh = false;
    return Wire.Reply.of(outcome, notices, fighters.values().stream().anyMatch(Fighter::isSpoiled));
  }

  static NoContest blame(BattleRequest request, RobotFault fault) {
    String name = request.robots().get(fault.robot()).name();
    // An opponent is somebody else's code, which nobody should be led to trust.
    String advice =
        fault.kind() == RobotFault.Kind.FORBIDDEN && fault.robot() == 0
            ? " If it is your own robot, --trust "
                + ShellWords.quote(name)
                + " lifts its confinement."
            : "";
    return new NoContest(
        fault.robot(),
        fault.kind() == RobotFault.Kind.HUNG ? NoContest.Reason.HUNG : NoContest.Reason.REFUSED,
        name + " " + fault.getMessage() + advice,
        fault.trace());
  }

  private Outcome decide(BattleRequest request, List<String> notices) {

    while (true) {
      List<RobotJar> robots = request.robots();
      Fighter fighter =
          fighter(Collections.disjoint(needThreads, robots) ? preferred : Engine.STOCK);

      bout = new Bout(request, fighter);
      try {
        return fighter.fight(request);
      } catch (RobotFault fault) {
        if (fighter.ranOutOfMemory() && !fresh) {
          // What earlier battles left behind may be the cause, so a new worker gets this one.
          throw new IllegalStateException("The worker ran out of memory");
        }
        RobotJar robot = robots.get(fault.robot());
        if (fault.kind() != RobotFault.Kind.NEEDS_THREADS || !needThreads.add(robot)) {
          return blame(request, fault);
        }
        notices.add(
            robot.name() + " " + fault.getMessage() + ", so its battles run on the stock engine.");
      }
    }
  }

  private Fighter fighter(Engine engine) {
    return fighters.computeIfAbsent(
        engine, unused -> EngineLoader.load(engine, home.resolve(engine.toString())));
  }
}
