package robotune.worker.engine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import robotune.battle.BattleRequest;
import robotune.battle.Engine;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.worker.robot.PreparedRobot;
import robotune.worker.shared.RobotFault;
import robotune.worker.shared.RobotRefusal;

/** Keeps the robots of recent battles loaded, so that the JIT compiler's work on them lasts. */
final class RobotCache {
  /** Room for a whole RoboRumble. A loaded robot also takes several times this outside the heap. */
  private static final long MAX_BYTES = 48 << 20;

  /** What a class loader and a data folder count as. */
  private static final long OVERHEAD_BYTES = 10_000;

  /** The same robot twice in one battle needs two sets of statics, hence the copy number. */
  private record Key(RobotJar robot, Set<String> tunedFields, boolean countsLoops, int copy) {}

  private final Engine engine;
  private final Path home;
  private final Map<Key, LoadedRobot> kept = new LinkedHashMap<>(16, 0.75f, true);
  private int folders;
  private long bytes;

  RobotCache(Engine engine, Path home) {
    this.engine = engine;
    this.home = home;
  }

  /** The request's robots, each with fresh statics and a fresh data folder. */
  List<LoadedRobot> robotsFor(BattleRequest request) {
    List<RobotJar> robots = request.robots();
    List<LoadedRobot> ready = new ArrayList<>();
    for (int index = 0; index < robots.size(); index++) {
      RobotJar robot = robots.get(index);
      RobotValues values = index == 0 ? request.values() : RobotValues.NONE;
      Key key =
          new Key(
              robot,
              values.fields().keySet(),
              values.loopLimit() > 0,
              Collections.frequency(robots.subList(0, index), robot));
      try {
        LoadedRobot loaded = kept.computeIfAbsent(key, this::load);
        if (engine == Engine.FAST && loaded.code().needsThreads()) {
          throw new RobotFault(
              index, RobotFault.Kind.NEEDS_THREADS, "extends a class of threads", "");
        }
        loaded.prepare(values);
        ready.add(loaded);
      } catch (RobotRefusal refusal) {
        throw refusal.of(index);
      }
    }
    for (Iterator<LoadedRobot> oldest = kept.values().iterator();
        bytes > MAX_BYTES && kept.size() > robots.size();
        oldest.remove()) {
      LoadedRobot dropped = oldest.next();
      bytes -= size(dropped);
      dropped.discard();
    }
    requireTwoRivals(ready);
    return ready;
  }

  /** Robocode would give the round to the only other robot at once. */
  private static void requireTwoRivals(List<LoadedRobot> ready) {
    List<Boolean> sentries = ready.stream().map(LoadedRobot::isSentry).toList();
    if (sentries.contains(true) && Collections.frequency(sentries, false) < 2) {
      throw new RobotRefusal(
              "is a sentry, which has no score: it can only join a battle of two other robots.")
          .of(sentries.indexOf(true));
    }
  }

  private static long size(LoadedRobot robot) {
    return robot.code().size() + OVERHEAD_BYTES;
  }

  private LoadedRobot load(Key key) {
    try {
      // The stock engine is the reference, so it loads classes anew as Robocode does.
      LoadedRobot loaded =
          new LoadedRobot(
              new PreparedRobot(
                  key.robot(), key.tunedFields(), key.countsLoops(), engine == Engine.FAST),
              home.resolve(Integer.toString(folders++)));
      bytes += size(loaded);
      return loaded;
    } catch (RuntimeException | LinkageError problem) {
      throw problem instanceof RobotRefusal refusal
          ? refusal
          : new RobotRefusal("cannot be loaded: " + problem);
    }
  }
}
