package robotune.cluster;

import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.ignite.Ignite;
import org.apache.ignite.IgniteException;
import org.apache.ignite.compute.ComputeJobFailoverException;
import org.apache.ignite.lang.IgniteCallable;
import org.apache.ignite.resources.IgniteInstanceResource;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;

/** The job that a node runs on the coordinator, to get a robot that it lacks. */
final class RobotJob implements IgniteCallable<byte[]> {
  private static final long serialVersionUID = 1;
  private static final Duration SLOWEST_FETCH = Duration.ofMinutes(2);

  private final String key;
  @IgniteInstanceResource private transient @Nullable Ignite ignite;

  private RobotJob(String key) {
    this.key = key;
  }

  static void offer(Ignite coordinator, RobotJar robot) {
    offered(coordinator).putIfAbsent(robot.key(), robot);
  }

  static RobotJar fetch(Ignite node, UUID coordinator, String key) {
    try {
      return CompressedJson.unpack(
          node.compute(node.cluster().forNodeId(coordinator))
              .withTimeout(SLOWEST_FETCH.toMillis())
              .call(new RobotJob(key)),
          RobotJar.class);
    } catch (IgniteException | IllegalStateException cutOff) {
      throw new ComputeJobFailoverException(cutOff.toString());
    }
  }

  @Override
  public byte[] call() {
    return CompressedJson.pack(
        Objects.requireNonNull(offered(Objects.requireNonNull(ignite)).get(key)));
  }

  private static Map<String, RobotJar> offered(Ignite coordinator) {
    return coordinator.cluster().nodeLocalMap();
  }
}
