package robotune.cluster;

import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import robotune.battle.RobotJar;
import robotune.battle.pool.Wire;

/**
 * What one job carries to a node: robots to keep for the coordinator's stay, or battles among
 * robots that the node has. An empty one asks whether the node is there.
 */
record Batch(UUID coordinator, List<RobotJar> robots, List<Wire.Order> orders) {

  /** A worker's reply, and how long the worker took. */
  record Fought(Wire.Reply reply, long nanos) {}

  /**
   * The node's answer.
   *
   * @param battles in the batch's order, stopping short at a failure
   * @param failure why the node's workers could not fight the next one
   * @param nanos how long the batch was on the node
   * @param busy whether the node is still working on another batch of this coordinator's
   */
  record Answer(List<Fought> battles, @Nullable String failure, long nanos, boolean busy) {
    static Answer failing(List<Fought> battles, @Nullable String failure) {
      return new Answer(battles, failure, 0, false);
    }
  }
}
