package robotune.cluster;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.ignite.cluster.ClusterNode;
import org.apache.ignite.events.EventType;
import org.apache.ignite.events.JobEvent;
import org.apache.ignite.lang.IgnitePredicate;
import org.apache.ignite.spi.loadbalancing.adaptive.AdaptiveLoadProbe;

/**
 * Tells Ignite's balancer how many of our jobs a node holds for each of its workers. Ignite's own
 * probes go by metrics, which are older than a short job lasts.
 */
final class JobLoad implements AdaptiveLoadProbe, IgnitePredicate<JobEvent> {
  private static final long serialVersionUID = 1;

  /** The balancer draws by lot, at odds of 1 / load. This turns a small lead into long odds. */
  private static final int SHARPNESS = 12;

  /** At odds beyond 1e16, rounding in the balancer would drop the favourite. */
  private static final double MOST_JOBS_COUNTED = 8;

  private final transient Map<UUID, Integer> held = new ConcurrentHashMap<>();

  static int[] events() {
    return new int[] {
      EventType.EVT_JOB_MAPPED, EventType.EVT_JOB_FAILED_OVER, EventType.EVT_JOB_RESULTED
    };
  }

  /** A job that is stolen, or whose node goes, has a result there before it fails over. */
  @Override
  public boolean apply(JobEvent event) {
    held.merge(
        event.taskNode().id(), event.type() == EventType.EVT_JOB_RESULTED ? -1 : 1, Integer::sum);
    return true;
  }

  @Override
  public double getLoad(ClusterNode node, int sentSinceMetrics) {
    return load(held.getOrDefault(node.id(), 0), NodeInfo.workersOf(node));
  }

  static double load(int jobs, int workers) {
    return Math.pow(1 + Math.min((double) jobs / workers, MOST_JOBS_COUNTED), SHARPNESS);
  }
}
